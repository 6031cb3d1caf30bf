"""Settings, from the environment or a ``.env`` file in the working folder."""

import os
import re
import unicodedata
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot import envfile
from bot.base.trouble import Trouble
from bot.store.database import address
from bot.store.database.address import Address
from bot.store.database.peers import ALL, Shards

_DATABASE, _DEFAULT_DATABASE = "PAIZHUO_DATABASE", Path("paizhuo.db")
_TAKEN_FOR_DATABASE = ("PAIZHUO_DATABASE_URL", "DATABASE_URL")


def _bare(value: str) -> str:
    value = value.strip()
    quoted = len(value) > 1 and value[0] + value[-1] in ('""', "''", "“”", "‘’")
    return value[1:-1] if quoted else value


def _token(pasted: object) -> str:
    token = str(pasted).strip().strip("\"'“”‘’").removeprefix("Bot ").strip()
    token = token.removeprefix("$").strip("{}<>") if token.endswith(("}", ">")) else token
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise ValueError("it has spaces or characters that no token has; copy it again")
    return token


def _shard_ids(typed: object) -> tuple[int, ...]:
    ids: set[int] = set()
    text = re.sub(r"\s*[-–—~]\s*", "-", unicodedata.normalize("NFKC", str(typed)))
    for part in re.findall(r"[^\s,、;\[\]()]+", text) or [""]:
        found = re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", part)
        if not (found and (span := range(int(found[1]), int(found[2] or found[1]) + 1))):
            raise ValueError("it must be like 0-3 or 0,2,4")
        ids.update(span)
    return tuple(sorted(ids))


def _address(*schemes: str) -> AfterValidator:
    def check(url: str) -> str:
        if not url.strip().startswith(schemes):
            raise ValueError(f"it must start with {' or '.join(schemes)}")
        return url.strip().rstrip("/")

    return AfterValidator(check)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="PAIZHUO_", env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    token: Annotated[SecretStr, BeforeValidator(_token)] = Field(
        default=SecretStr(""), validation_alias="DISCORD_TOKEN", validate_default=False
    )
    database: Annotated[Address, NoDecode, PlainValidator(address.parse)] = _DEFAULT_DATABASE
    backups: int = Field(default=7, ge=0)
    pace: float = Field(default=1.5, ge=0, le=10)
    api_url: Annotated[str, _address("https://", "http://")] | None = None
    gateway_url: Annotated[str, _address("wss://", "ws://")] | None = None
    shards: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[tuple[int, ...], NoDecode, BeforeValidator(_shard_ids)] = Field(
        default=(), validate_default=False
    )
    request_limit: int = Field(default=50, ge=10)
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda v: str(v).upper())
    ] = "INFO"

    @property
    def own_shards(self) -> Shards:
        return (
            Shards(self.shards, self.shard_ids or tuple(range(self.shards))) if self.shards else ALL
        )

    @field_validator("shard_ids")
    @classmethod
    def _among_the_shards(cls, ids: tuple[int, ...], info: ValidationInfo) -> tuple[int, ...]:
        if not (total := info.data.get("shards")):
            raise ValueError("it needs PAIZHUO_SHARDS, the number of shards in all processes")
        if ids[-1] >= total:
            raise ValueError(f"with PAIZHUO_SHARDS={total}, the shards are 0 to {total - 1}")
        return ids

    @model_validator(mode="before")
    @classmethod
    def _unquote(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Strip the quotes round each value, which ``docker run --env-file`` leaves on."""
        bare = {name: _bare(it) if isinstance(it, str) else it for name, it in given.items()}
        quoted = str(given.get("database", ""))
        # Unlike Path.is_file, this does not raise for a URL that is too long to be a file's name.
        if quoted != _bare(quoted) and os.path.isfile(quoted):  # noqa: PTH113
            raise Trouble(
                f"{_DATABASE}: the database file has quotes or spaces round its name, so the bot"
                " would start without its data. Rename it without them, and any -wal file too."
            )
        return {name: value for name, value in bare.items() if value != ""}


def load() -> Settings:
    if envfile.uses_unset_variable(_DATABASE):
        raise Trouble(f"{_DATABASE}: it names a variable that is not set. Give its value instead.")
    try:
        return Settings(_env_file=envfile.PATH, _env_file_encoding=envfile.encoding())
    except UnicodeError:
        raise Trouble(f"{envfile.PATH} cannot be read. Save it as UTF-8.") from None
    except OSError as error:
        raise Trouble(f"{envfile.PATH} cannot be read: {error.strerror}.") from None
    except ValidationError as error:
        faults = (
            f"{_variable(str(fault['loc'][0]))}: {fault['msg'].removeprefix('Value error, ')}."
            for fault in error.errors()
        )
        raise Trouble("\n".join(faults)) from None


def check_database_is_meant(settings: Settings) -> None:
    """Refuse to make the default file for a host who has tried to name another database."""
    if "database" in settings.model_fields_set or _DEFAULT_DATABASE.exists():
        return
    written = envfile.values()
    tried = [f"{it} is set" for it in _TAKEN_FOR_DATABASE if envfile.inherited(it) or it in written]
    tried += [f"{envfile.PATH}, line {it} is ignored" for it in envfile.lines_meant_for(_DATABASE)]
    if tried:
        raise Trouble(
            f"{tried[0]}, and {_DATABASE}, which Paizhuo reads, is not set. The bot would play on"
            f" a new local file, which a deploy may wipe. Set {_DATABASE} to your server's URL,"
            f" or to {_DEFAULT_DATABASE} if you do want that file."
        )


def doubts() -> list[str]:
    own = (_variable(field) for field in Settings.model_fields if field != "token")
    return list(envfile.doubts([envfile.TOKEN, *own]))


def _variable(field: str) -> str:
    return field if field.isupper() else f"PAIZHUO_{field.upper()}"
