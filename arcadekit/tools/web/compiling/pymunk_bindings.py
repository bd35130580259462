"""python pymunk_bindings.py FILE

Run in pymunk's source, it writes the C that joins Python to Chipmunk2D, pymunk's engine.
"""

import platform
import runpy
import sys
from unittest.mock import patch

if __name__ == "__main__":
    # pymunk asks which system it is on, but a page is the same wherever it is built.
    with patch.object(platform, "system", return_value="Emscripten"):
        script = runpy.run_path("pymunk/pymunk_extension_build.py")
    script["ffibuilder"].emit_c_code(sys.argv[1])
