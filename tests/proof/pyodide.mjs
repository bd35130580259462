// Plays runs.pickle with the rules in the checkout named on the command line, and prints digests.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", process.argv[2]);
pyodide.mountNodeFS("/job", process.cwd());
pyodide.runPython(`
import pickle, sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/checkout")
import arcadekit as ak

for game, seed, mode, ticks in pickle.load(open("/job/runs.pickle", "rb")):
    run, digests = ak.Run(game, seed, mode), ""
    for pads in ticks:
        run.step(*pads)
        if run.tick % 60 == 0:
            digests += run.digest()
    print(digests + run.digest())
`);
