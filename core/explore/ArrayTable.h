#pragma once

#include "model/Atlas.h"

namespace atlas {

struct ArrayRow {
    enum class Status { Done, Running, Planned, Skipped, Blocked };

    Status status = Status::Planned;
    int action = 0;
    Row classes;         ///< For each input of the screen, its class, or noValue.
    QStringList values;  ///< For each input, its concrete value; a secret's name is written as ${NAME}.
    int step = -1;       ///< Of a finished row.
    int transition = -1; ///< Of a finished row that taught something.
    ViewId before = ViewId::None;
    ViewId after = ViewId::None;
};

/// A screen's rows: the finished ones in the order run, which are only appended to, then the rest.
struct ArrayTable {
    int screenIndex = -1;
    std::shared_ptr<const Screen> screen; ///< What the rows' indexes refer to.
    int strength = 2;
    std::vector<ArrayRow> rows;
};

} // namespace atlas
