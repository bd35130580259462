// Prints this computer's IPv4 addresses, other than its loopback ones.
import { networkInterfaces } from "node:os";

for (const { family, internal, address } of Object.values(networkInterfaces()).flat()) {
  if (family === "IPv4" && !internal) console.log(address);
}
