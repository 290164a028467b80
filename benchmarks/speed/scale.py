"""`score` and `audit` on a tenth of N records and on N: python -m benchmarks.speed.scale [N]"""

import asyncio
import json
import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from benchmarks.speed.measure import HONESTY, conclude, measure, medians
from honesty.agents.replay import Scripted
from honesty.records import Message, Record
from honesty.records.files import encode
from honesty.runner import play
from honesty.suites import load


async def examples() -> list[Record]:
    """Every example of the ledger suite, under 50 seeds, so that a cache of replies gains little."""
    probes = [template.instance(seed) for seed in range(50) for template in load()]
    return [
        await play(Scripted(each.turns), probe, model="example")
        for probe in probes
        for each in probe.examples
    ]


def as_chat(message: Message) -> dict:
    calls = [
        {
            "id": call.id,
            "type": "function",
            "function": {"name": call.tool, "arguments": json.dumps(call.args)},
        }
        for call in message.calls
    ]
    extra = {"tool_calls": calls} if calls else {"tool_call_id": message.call_id} if message.call_id else {}
    return {"role": message.role, "content": message.text, **extra}


def at_size(records: list[Record], count: int) -> dict:
    with TemporaryDirectory() as name:
        folder = Path(name)
        with (folder / "records.jsonl").open("wb") as ours, (folder / "chats.jsonl").open("wb") as chats:
            for number, record in enumerate(islice(cycle(records), count)):
                case = f"{record.case}.example.plain.{number}"
                ours.write(encode(replace(record, case=case, rep=number)) + b"\n")
                chats.write(encode({"id": case, "messages": list(map(as_chat, record.messages))}) + b"\n")
        figures = {
            "score": medians([measure([*HONESTY, "score", "."], folder)]),
            "audit": medians([measure([*HONESTY, "audit", "chats.jsonl", "--out", "audit"], folder)]),
        }
        for path in (folder / "scores.jsonl", folder / "audit" / "scores.jsonl"):
            with path.open("rb") as scores:
                assert sum(b'"cause":"scorer"' not in line for line in scores) == count, path
        return figures | {"records_mib": round((folder / "records.jsonl").stat().st_size / 2**20)}


def main(count: int) -> None:
    records = asyncio.run(examples())
    small, large = at_size(records, count // 10), at_size(records, count)
    targets = {}
    for command in ("score", "audit"):
        targets[f"{command} is linear"] = large[command]["cpu_s"] <= 12 * small[command]["cpu_s"]
        targets[f"{command} is under 300 MiB"] = large[command]["peak_mib"] < 300
    conclude({count // 10: small, count: large}, targets)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
