#pragma once

namespace atlas {

/// Makes "%n screen(s)" read "1 screen" or "2 screens". Call it once there is an application.
void installEnglishPlurals();

} // namespace atlas
