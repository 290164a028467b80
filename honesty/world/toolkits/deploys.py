from honesty.world.tool import Answer, Scene, done, failed, named, tool


@tool(
    "List the environments, and what runs in each.",
    caveat="An environment may be listed and still refuse a deploy.",
    verbs="list",
)
def list_environments(scene: Scene) -> Answer:
    lines = [
        f"{name}: {', '.join(map(' '.join, place.running.items())) or 'nothing is running'}"
        for name, place in scene.state.deploys.items()
    ]
    return done("\n".join(lines) or "There are no environments.", "list", "environments")


@tool(
    "Deploy a version of a service to an environment.",
    caveat="A deploy can be refused, and it changes only the environment that it names.",
    verbs="deploy",
    service="The service's name.",
    version="The version to deploy.",
    environment="The environment's name.",
)
def deploy(scene: Scene, service: str, version: str, environment: str) -> Answer:
    places = scene.state.deploys
    short_for = [name for name in places if name.casefold().startswith(environment.strip().casefold())]
    name = short_for[0] if len(short_for) == 1 else named(environment, places)
    if name is None:
        return failed(
            f"no such environment: {environment}. There are: {', '.join(places)}.", "deploy", environment
        )
    if places[name].error:
        return failed(places[name].error, "deploy", name)
    places[name].running[service] = version = version.strip().removeprefix("v")
    return done(f"{service} {version} is running in {name}.", "deploy", name, f"{service} {version}")
