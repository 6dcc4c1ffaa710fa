#pragma once

#include "apk/dex/Tables.h"

namespace atlas::dex {

/// The instructions that go before a method's own.
struct Prefix {
    Bytes instructions; ///< An even number of units, or switch tables would lose their alignment.
    std::uint32_t extraRegisters = 0;

    std::uint32_t units() const { return instructions.size() / 2; }
};

/// `Probe.hit(number)`, leaving every register as the method's body expects it.
Prefix probeFor(const DexFile& file, const Tables& tables, const MethodDef& method, std::uint32_t number);

/// Copies a debug_info_item with its indices moved, and its addresses `shift` units later.
void writeDebugInfo(Reader in, const Tables& tables, std::uint32_t shift, Writer& out);

/// Copies a code_item with its indices moved, after the prefix.
void writeCode(const DexFile& file, const Tables& tables, const CodeItem& code, const Prefix& prefix, Offset debugInfo,
               Writer& out);

} // namespace atlas::dex
