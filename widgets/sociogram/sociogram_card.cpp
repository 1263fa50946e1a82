#include "widgets/sociogram/sociogram_card.h"

#include "widgets/sociogram/sociogram_view.h"

#include <QTabBar>

namespace murmr {
namespace {

QString channelExplanation(Channel channel, const Structure& structure, const Settings& settings) {
    QStringList terms;
    for (const FusionTerm& term : structure.fusion) {
        terms << SociogramCard::tr("%1 %L2% (loading %L3)")
                     .arg(channelTitle(term.channel))
                     .arg(qRound(term.weight * 100))
                     .arg(term.loading, 0, 'f', 2);
    }
    return std::array{
        SociogramCard::tr("Time spent speaking, credited to every listener."),
        SociogramCard::tr("Time spent looking at the same thing."),
        SociogramCard::tr("Time spent within %L1 m of each other.").arg(settings.nearMetres),
        terms.join(" · "),
        SociogramCard::tr("Time spent speaking while the listener looks at, or faces, the speaker.")}
        .at(static_cast<int>(channel));
}

} // namespace

SociogramCard::SociogramCard(Selection& selection, QWidget* parent)
    : Card(tr("Sociograms"), parent), m_selection(selection), m_channels(new QTabBar),
      m_explanation(paragraph({}, "muted")), m_caveat(paragraph({}, "warning")) {
    m_channels->setAccessibleName(tr("Channel"));
    m_channels->setExpanding(false);
    m_channels->setUsesScrollButtons(false);
    for (const Channel channel : allChannels) {
        m_channels->addTab(channelTitle(channel));
    }
    header()->addStretch();
    header()->addWidget(m_channels);

    auto* graphs = new QHBoxLayout;
    graphs->setSpacing(2 * spacing::large);
    graphs->addWidget(new SociogramView(selection, SociogramView::Scope::Session));
    graphs->addWidget(new SociogramView(selection, SociogramView::Scope::Window));
    body()->addLayout(graphs, 1);
    for (QLabel* label : {m_explanation, m_caveat}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setFont(scaledFont(font(), 0.92));
        body()->addWidget(label);
    }
    m_explanation->setToolTip(tr("A larger circle is a more central person. A dashed line means no data."));

    connect(m_channels, &QTabBar::currentChanged, this,
            [this](int tab) { m_selection.selectChannel(allChannels.at(tab)); });
    connect(&selection, &Selection::channelChanged, this, &SociogramCard::showChannel);
}

void SociogramCard::showChannel() {
    const SessionResult* session = m_selection.session();
    if (session == nullptr) {
        return;
    }
    const QSignalBlocker blocker(m_channels);
    for (int tab = 0; const Channel channel : allChannels) {
        const bool isPresent = session->structure.graphs.contains(channel);
        m_channels->setTabEnabled(tab, isPresent);
        m_channels->setTabToolTip(tab++,
                                  isPresent ? QString() : tr("This session has no data for this channel."));
    }
    const Channel channel = m_selection.channel();
    m_channels->setCurrentIndex(static_cast<int>(channel));
    m_explanation->setText(channelExplanation(channel, session->structure, m_selection.run()->settings));
    m_caveat->setText(session->caveats.of(channel).text());
    m_caveat->setVisible(!m_caveat->text().isEmpty());
}

} // namespace murmr
