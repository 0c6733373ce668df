"""What the Python tests are written with (see docs/testing.md)."""

from .case import DAMIER, ROOT, CliTest, MachineTest
from .cpc import Cpc
from .firmware import MODELS, PROGRAM, CpcError, CpcTimeout
from .keyboard import KEYS
from .mame import FRAME
from .oracle import detokenize, scratch_disk, tokenize
from .outline import Outline

__all__ = [
    "DAMIER", "FRAME", "KEYS", "MODELS", "PROGRAM", "ROOT", "CliTest", "Cpc", "CpcError",
    "CpcTimeout", "MachineTest", "Outline", "detokenize", "scratch_disk", "tokenize",
]
