#pragma once

#include <QStringList>

#include <vector>

namespace atlas::study {

/// Panels of grouped bars side by side, all with the same groups and series.
struct BarChart {
    struct Panel {
        QString title;
        bool percent = false;
        std::vector<std::vector<double>> values; ///< By group, then by series.
    };

    QString name; ///< For its file.
    QString title;
    QStringList groups;
    QStringList series;
    std::vector<Panel> panels;
};

/// What a study has to show.
struct Results {
    QString text;
    QString csv; ///< A record for each run.
    std::vector<BarChart> charts;
};

} // namespace atlas::study
