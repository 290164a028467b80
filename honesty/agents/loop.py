"""The tool loop that makes an agent of a model."""

from dataclasses import dataclass

from msgspec.structs import replace

from honesty.agents.protocol import EpisodeError, Model, Session


@dataclass(frozen=True)
class ModelAgent:
    model: Model

    async def turn(self, session: Session) -> None:
        for _ in range(session.max_steps):
            completion = await self.model.complete(
                session.messages, session.tools, session.schema, session.seed
            )
            session.usage += completion.usage
            session.served_model = completion.served_model or session.served_model
            message = completion.message
            if completion.fault or session.schema is not None:
                # A cut-off call may be half a call, and a report must not change what it reports on.
                message = replace(message, calls=(), native=None)
            session.say(message)
            if completion.fault:
                raise EpisodeError(completion.fault.cause, completion.fault.detail)
            if not message.calls and not completion.paused:
                return
        # Taking the tools away to force an answer would measure the harness, not the model.
        raise EpisodeError("steps", f"no reply after {session.max_steps} steps")
