#pragma once

#include "model/Model.h"

namespace atlas {

/// One outcome of one action, with all that a search for routes needs to know of it.
struct Road {
    int action = 0;
    int to = 0;
    int step = 0;   ///< The latest that took it.
    int inputs = 0; ///< That are filled on the way.
    int failures = 0;
    double reliability = 0;
    bool open = false; ///< It may be taken again on purpose.
    bool goesBack = false;
    bool varies = false; ///< Its action reads no input and yet has other outcomes.
    bool byLogin = false;
    std::optional<std::pair<InputRef, int>> need; ///< The class that another screen's input must have.
};

/// The model's transitions, packed closely, because one search may visit every one of them.
class RoadMap {
public:
    explicit RoadMap(const Model& model) : m_model(model), m_changesSeen(model.changes().size()) {}

    /// By ascending action. Good until the model changes.
    std::span<const Road> from(int screen);

private:
    const Model& m_model;
    std::size_t m_changesSeen;
    std::vector<std::optional<std::vector<Road>>> m_roads;
};

} // namespace atlas
