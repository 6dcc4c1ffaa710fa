#pragma once

#include "testgen/SuiteFile.h"

namespace atlas {

// Each gives a folder that its tool runs as it is. See docs/tests.md.

SuiteFiles maestroFiles(const Suite& suite);
SuiteFiles appiumFiles(const Suite& suite);
SuiteFiles uiAutomatorFiles(const Suite& suite);

} // namespace atlas
