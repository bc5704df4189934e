#!/usr/bin/env node
require("../dist/labsite.cjs");
