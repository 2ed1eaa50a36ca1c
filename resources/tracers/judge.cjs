// Scripts for the judge read /dev/stdin, or ask whether they are on Linux. This lets them do so on any system.
"use strict";
const fs = require("fs");

for (const name of ["readFileSync", "createReadStream"]) {
    const read = fs[name];
    fs[name] = (path, ...rest) => read(/(^|[\\/])dev[\\/]stdin$/.test(String(path)) ? "dev/stdin" : path, ...rest);
}
Object.defineProperty(process, "platform", { value: "linux" });
