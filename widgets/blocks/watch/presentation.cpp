#include "widgets/blocks/watch/presentation.h"

#include "widgets/blocks/watch/flying_points.h"
#include "widgets/blocks/watch/game_board.h"
#include "widgets/blocks/watch/pseudocode.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/speech.h"

#include <QBoxLayout>
#include <QScreen>
#include <QShortcut>

namespace gridwright {

namespace {

/// How many lines of the usual text the screen holds, and how many letters across.
constexpr int linesDown = 33;
constexpr int lettersAcross = 52;

void setTextSize(QWidget &widget, int pixels, bool isBold = false)
{
    QFont font = widget.font();
    font.setPixelSize(pixels);
    font.setBold(isBold);
    widget.setFont(font);
}

} // namespace

Presentation::Presentation(Playback &playback, Commentary::Options options, QWidget *parent)
    : QDialog(parent), m_playback(playback), m_commentary(new Commentary(playback, this)),
      m_score(plainLabel()), m_heading(plainLabel()), m_caption(plainLabel())
{
    setWindowTitle(tr("Presentation"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_commentary->setOptions({.looksAhead = false,
                              .isQuiz = options.isQuiz,
                              .showsRunnerUp = options.showsRunnerUp,
                              .origin = options.origin});

    const QRect room = parent->screen()->geometry();
    const int text = std::min(room.height() / linesDown, room.width() / lettersAcross);
    auto *board = new GameBoard(*m_commentary);
    board->setObjectName("presentedBoard");
    board->setFocusPolicy(Qt::NoFocus); // The keys step the game.
    board->setLargestFit(room.height());
    board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *code = new Pseudocode(*m_commentary);
    QLabel *scoreTitle = noteLabel(tr("Score"));
    m_score->setObjectName("presentedScore");
    m_caption->setObjectName("presentedCaption");
    m_caption->setAlignment(Qt::AlignTop);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setTextSize(*board, text * 3 / 4);
    setTextSize(*code, text);
    setTextSize(*scoreTitle, text);
    setTextSize(*m_score, 3 * text, true);
    setTextSize(*m_heading, text * 5 / 4, true);
    setTextSize(*m_caption, text * 5 / 4);

    auto *side = new QWidget;
    side->setFixedWidth(std::max(code->sizeHint().width(), room.width() * 3 / 8));
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins(0, text / 2, text, text / 2);
    column->setSpacing(0);
    column->addWidget(scoreTitle);
    column->addWidget(m_score);
    column->addSpacing(text / 2);
    column->addWidget(m_heading);
    column->addWidget(m_caption, 1);
    column->addWidget(code);
    auto *layout = new QHBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(board, 1);
    layout->addSpacing(text / 2);
    layout->addWidget(side);
    new FlyingPoints(playback, *board, *m_score, this);

    connect(m_commentary, &Commentary::changed, this, &Presentation::refresh);
    connect(&playback, &Playback::changed, this,
            [this] { m_score->setText(QString::number(displayedScore(m_playback))); });
    addKeys();
    refresh();
    setGeometry(room);
}

void Presentation::addKeys()
{
    const auto on = [this](const QList<QKeySequence> &keys, const auto &act) {
        auto *shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this, act);
    };
    on({Qt::Key_Space, Qt::Key_Right, Qt::Key_Down, Qt::Key_PageDown}, [this] { m_playback.stepForward(1); });
    on({Qt::Key_Backspace, Qt::Key_Left, Qt::Key_Up, Qt::Key_PageUp}, [this] { m_playback.stepBack(1); });
    on({Qt::Key_Home}, [this] { m_playback.seek({}); });
    on({Qt::Key_End}, [this] { m_playback.seek(m_playback.timeline().end()); });
    on({Qt::Key_F5}, [this] { m_playback.isPlaying() ? m_playback.pause() : m_playback.play(); });
    on({Qt::Key_F11}, [this] { reject(); });
}

void Presentation::refresh()
{
    const bool isNewStage = m_heading->text() != m_commentary->heading();
    m_score->setText(QString::number(displayedScore(m_playback)));
    m_heading->setText(m_commentary->heading());
    m_caption->setText(m_commentary->caption());
    if (isNewStage && !m_playback.isPlaying())
        announce(*this, m_heading->text() + ". " + m_caption->text());
}

} // namespace gridwright
