#pragma once

#include "apk/dex/Tables.h"

namespace atlas::dex {

/// Copy an encoded_array and an encoded_annotation with their indices moved.
void copyArray(Reader& in, const Tables& tables, Writer& out, int depth = 0);
void copyAnnotation(Reader& in, const Tables& tables, Writer& out, int depth = 0);

} // namespace atlas::dex
