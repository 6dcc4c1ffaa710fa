#pragma once

#include "explore/Agenda.h"

namespace atlas {

/// The published baselines. The thesis has one array for each screen, with the action as one more factor, a value
/// drawn at random for each class, and valid and invalid classes mixed freely. Its random baseline has as many rows,
/// drawn at random.
class ThesisAgenda final : public Agenda {
public:
    using Agenda::Agenda;

private:
    struct Array {
        std::vector<int> inputs;
        std::vector<int> actions;
        Space space;
        std::vector<Row> rows; ///< Those that have not been run.
        std::vector<Work> checks;
        bool checked = false;
    };

    std::vector<Work> plan(const ScreenRecord& record) override;
    void taken(const Work& work) override;
    void build(Array& array, const ScreenRecord& record) const;
    std::vector<Row> rowsRun(const Array& array, const ScreenRecord& record) const;
    Work workFor(const Array& array, const ScreenRecord& record, const Row& row) const;
    void drawValues(Work& work) const;

    std::map<int, Array> m_arrays;
};

} // namespace atlas
