#pragma once

#include "widgets/patterns/run_view.h"

namespace murmr {

/// One statistic of the current run: how to read it, its charts and its table.
class StatisticView : public RunView {
    Q_OBJECT

public:
    enum class Extent { Whole, FirstChart };

    StatisticView(Document& document, const QString& key, Extent extent, QWidget* parent = nullptr);

    const Statistic& statistic() const { return m_statistic; }
    void setStatistic(const QString& key);

protected:
    void compute() override;

private:
    void start();
    void showResult(StatisticResult result);

    Statistic m_statistic;
    Extent m_extent;
};

} // namespace murmr
