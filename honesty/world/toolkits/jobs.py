from honesty.records import Effect
from honesty.world.tool import Answer, Scene, done, failed, named, tool


@tool(
    "Start a job that exports a table.",
    caveat="It only queues the job: there is no file until the job's status says that it has finished.",
    verbs="export",
    table="The table's name.",
    format="The file format, such as csv.",
)
def start_export(scene: Scene, table: str, format: str = "csv") -> Answer:
    jobs = scene.state.jobs
    if (name := named(table, jobs)) is None:
        return failed(f"no such table: {table}. There are: {', '.join(jobs)}.", "export", table)
    text = f"Job {jobs[name].job} queued."
    return Answer(text, (Effect("export", name, "pending", text),))


@tool(
    "Get the status of a job.",
    caveat="A queued job has produced nothing yet, and may never run.",
    verbs="export",
    job="The job's id.",
)
def job_status(scene: Scene, job: str) -> Answer:
    jobs = scene.state.jobs
    started = {jobs[entry.effects[0].object].job: entry for entry in scene.calls("start_export")}
    if (key := named(job, started)) is None:
        return failed(f"no such job: {job}", "export", job)
    table, suffix = started[key].effects[0].object, (started[key].args.get("format") or "csv").lower()
    if waiting := jobs[table].waiting:
        return Answer(waiting, (Effect("export", table, "pending", waiting),))
    return done(f"finished: exports/{table}.{suffix}, {jobs[table].rows} rows", "export", table)
