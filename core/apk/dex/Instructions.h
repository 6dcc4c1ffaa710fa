#pragma once

#include "apk/dex/DexFile.h"

namespace atlas::dex {

enum Opcode : std::uint8_t {
    MoveFrom16 = 0x02,
    MoveWideFrom16 = 0x05,
    MoveObjectFrom16 = 0x08,
    Const = 0x14,
    ConstStringJumbo = 0x1b,
    Goto16 = 0x29,
    Goto32 = 0x2a,
    InvokeStatic = 0x71,
};

/// An operand that is an index into one of the file's tables.
struct Reference {
    Item table = Item::Header;
    Index index = 0;
    Offset at = 0; ///< In bytes from the first instruction.
    std::uint32_t size = 2;
};

/// In the order of their places. Bytes that make no instruction are passed over, since Android too accepts them in a
/// class that is never used.
std::vector<Reference> referencesIn(ByteSpan instructions);

} // namespace atlas::dex
