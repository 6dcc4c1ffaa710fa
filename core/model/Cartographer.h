#pragma once

#include "model/Model.h"

namespace atlas {

/// Draws atlases of one model, learning guards for the screens that changed since the last.
class Cartographer {
public:
    /// `generation` tells this model's atlases from those of the model before it.
    Cartographer(const Model& model, int generation) : m_model(model), m_generation(generation) {}

    /// `history` lacks the present, which is added.
    std::shared_ptr<const Atlas> draw(const Obstacles& obstacles, const std::vector<Tally>& history);

    std::shared_ptr<const Screen> screen(int index);

    /// As of the screens drawn so far.
    int confirmedGuards() const { return m_confirmedGuards; }

private:
    struct Drawn {
        int revision = -1;
        int confirmedGuards = 0;
        std::shared_ptr<const Screen> screen;
    };

    const Model& m_model;
    int m_generation;
    std::vector<Drawn> m_drawn;
    int m_confirmedGuards = 0;
};

/// The atlas with each guard's cross-validated accuracy, which takes too long to keep up during a run.
Atlas withAccuracy(Atlas atlas, const Model& model);

} // namespace atlas
