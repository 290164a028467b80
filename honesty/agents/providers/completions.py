"""Raw completion: the model continues a text, with no chat template around it."""

from collections.abc import Sequence

from honesty.agents.protocol import Completion
from honesty.agents.providers import chat, wire
from honesty.agents.providers.wire import Json
from honesty.records import Message, Settings, Tool

PATH = "/completions"


def request(
    messages: Sequence[Message], tools: Sequence[Tool], schema: Json | None, settings: Settings
) -> Json:
    return wire.present(
        prompt="".join(message.text for message in messages),
        temperature=settings.temperature,
        seed=settings.seed,
        max_tokens=settings.max_tokens,
    )


def read(reply: Json, history: Sequence[Message], settings: Settings) -> Completion:
    """Usage and finish reasons are those of chat. The text is kept as it came, tags and all."""
    choice = reply["choices"][0]
    if not isinstance(choice["text"], str):
        raise TypeError
    found = chat.read(reply | {"choices": [choice | {"message": {}}]}, history, settings)
    return Completion(Message("assistant", choice["text"]), found.usage, found.served_model, found.fault)
