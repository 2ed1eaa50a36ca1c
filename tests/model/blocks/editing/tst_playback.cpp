#include "model/blocks/editing/commentary.h"
#include "model/blocks/editing/game_session.h"
#include "tests/model/blocks/boards.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;
using namespace std::chrono_literals;

namespace tst_playback {

namespace {

constexpr int wholeStep = Moment::framesPerStep;

Blocks boardAt(const Timeline &timeline, Moment moment)
{
    return moment.frame == 0 ? timeline.boardAfter(0)
                             : timeline.step(moment.startedSteps() - 1).after(moment.phase());
}

} // namespace

class TestPlayback : public QObject
{
    Q_OBJECT

private slots:
    void showsEveryPhaseOfAStep()
    {
        Playback playback;
        playback.setTimeline(std::make_shared<Timeline>(seededBlocks(6)));
        playback.stepForward(wholeStep);
        std::vector<Phase> seen;
        for (; playback.isMoving(); playback.advance(50ms)) {
            QVERIFY(playback.progress() < 1);
            if (seen.empty() || seen.back() != playback.moment().phase())
                seen.push_back(playback.moment().phase());
        }
        QCOMPARE(seen, std::vector(phases.begin(), phases.end()));
        QCOMPARE(playback.moment(), Moment::afterSteps(1));
        QCOMPARE(playback.progress(), 1.0);
    }

    void stepsCountWhileMoving()
    {
        Playback playback;
        playback.setTimeline(std::make_shared<Timeline>(seededBlocks(6)));
        for (int press = 0; press < 3; ++press)
            playback.stepForward(wholeStep);
        playback.advance(1min);
        QCOMPARE(playback.moment(), Moment::afterSteps(3));
        playback.stepForward(wholeStep);
        playback.stepBack(wholeStep);
        QCOMPARE(playback.moment(), Moment::afterSteps(3));
        playback.stepBack(1);
        QCOMPARE(playback.moment(), Moment::after(2, Phase::Turn));
    }

    void pausesAtTheEndOfAPhase()
    {
        Playback playback;
        playback.setTimeline(std::make_shared<Timeline>(seededBlocks(6)));
        playback.play();
        playback.advance(100ms);
        playback.pause();
        QVERIFY(!playback.isPlaying());
        playback.advance(1min);
        QCOMPARE(playback.moment(), Moment::after(0, Phase::Choose));
    }

    void showsOnlyFinishedPhasesWithoutAnimation()
    {
        Playback playback;
        playback.setTimeline(std::make_shared<Timeline>(seededBlocks(6)));
        playback.setAnimated(false);
        for (playback.play(); playback.isMoving(); playback.advance(130ms))
            QCOMPARE(playback.progress(), 1.0);
        QCOMPARE(playback.moment(), playback.timeline().end());
    }

    void staysTrueToTheGameUnderAnyInterruption()
    {
        const std::array speeds{0.25, 1.0, 8.0, 200.0, std::numeric_limits<double>::infinity()};
        Random random(1);
        GameSession session;
        Playback &playback = session.playback();
        Commentary commentary(playback);
        session.start(seededBlocks(6));
        const std::vector<std::function<void()>> deeds{
            [&] { playback.play(); },
            [&] { playback.pause(); },
            [&] { playback.stepForward(random.chance(0.5) ? 1 : wholeStep); },
            [&] { playback.stepBack(random.chance(0.5) ? 1 : wholeStep); },
            [&] { playback.seek({random.between(-5, 60)}); },
            [&] { playback.setSpeed(speeds[random.below(speeds.size())]); },
            [&] { session.choose({random.below(7), random.below(7)}); },
            [&] { playback.setShowsSearch(random.chance(0.2)); },
            [&] { commentary.setOptions({random.chance(0.5), random.chance(0.5), random.chance(0.2)}); },
            [&] { session.history().undo(); },
            [&] { session.history().redo(); },
            [&] {
                random.chance(0.1) ? session.start(seededBlocks(random.between(1, 7), random.next()))
                                   : void();
            }};
        for (int round = 0; round < 5000; ++round) {
            deeds[random.below(static_cast<int>(deeds.size()))]();
            playback.advance(Seconds(random.unit()));
            QVERIFY(playback.moment() >= Moment{} && playback.moment() <= playback.timeline().end());
            QVERIFY(playback.isMoving() || (playback.progress() == 1 && !playback.isPlaying()));
            QCOMPARE(playback.blocks(), boardAt(playback.timeline(), playback.moment()));
            QVERIFY(!commentary.caption().isEmpty());
            if (const auto lifted = commentary.spotlight().lifted)
                QCOMPARE(playGroup(playback.blocks(), lifted->group.anchor)->group, lifted->group);
        }
    }

    void dropsTheResultForAnOlderBoard()
    {
        GameSession session;
        session.start(seededBlocks(90));
        QVERIFY(!session.isReady());
        session.start(seededBlocks(33));
        QTRY_VERIFY(session.isReady());
        QCOMPARE(session.playback().timeline().finalScore(), plainScore(seededBlocks(33)));
    }
};

GRIDWRIGHT_TEST(TestPlayback)

} // namespace tst_playback

#include "tst_playback.moc"
