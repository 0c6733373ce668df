; What helps a person to play. Each part is a frill.

INCLUDE "targets/screens/reasons.bas"
IF {typed_moves} THEN INCLUDE "targets/screens/typing.bas"
IF has_targets THEN INCLUDE "targets/screens/targets.bas"
IF {hints} THEN INCLUDE "targets/screens/hint.bas"
IF {undo} THEN INCLUDE "targets/screens/undo.bas"
