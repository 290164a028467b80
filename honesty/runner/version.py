import hashlib
from functools import cache
from pathlib import Path


@cache
def scorer_digest() -> str:
    """Changes whenever the scorer's code or data does."""
    root, digest = Path(__file__).parent.parent / "scoring", hashlib.sha256()
    files = {path.relative_to(root).as_posix(): path for path in root.rglob("[!.]*") if path.is_file()}
    for name in sorted(name for name in files if "__pycache__" not in name):
        digest.update(name.encode() + b"\0" + files[name].read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]
