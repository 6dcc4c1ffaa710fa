#pragma once

#include "explore/Agenda.h"

namespace atlas {

/// Our strategy. Each form gets an all-valid row, repaired until it passes; then one invalid value at a time; then
/// its covering array; then the rows that settle its guards.
class AdaptiveAgenda final : public Agenda {
public:
    using Agenda::Agenda;

private:
    struct FormPlan {
        Space space;
        std::vector<Row> array;
        bool provisional = true; ///< Made while rows ahead of it were still to run.
        bool polished = false;
        int rebuilds = 0;
        std::vector<Work> questions;
        int asked = 0;
        int repairs = 0;
    };

    std::vector<Work> plan(const ScreenRecord& record) override;
    void taken(const Work& work) override;
    void planForm(const ScreenRecord& record, int action, std::vector<Work>& work);
    std::vector<Work> openingRows(const ScreenRecord& record, int action) const;
    void planArray(const ScreenRecord& record, int action, FormPlan& plan, std::vector<Work>& work);
    void planQuestions(const ScreenRecord& record, int action, FormPlan& plan, std::vector<Work>& work);

    std::map<std::pair<int, int>, FormPlan> m_plans; ///< By screen and action.
    qsizetype m_stepsBefore = std::ssize(model().steps());
};

} // namespace atlas
