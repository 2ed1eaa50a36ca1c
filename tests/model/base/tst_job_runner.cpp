#include "model/base/job_runner.h"
#include "model/base/parallel.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>
#include <QThreadPool>

#include <atomic>
#include <thread>

using namespace gridwright;

namespace tst_job_runner {
using Context = JobRunner::Context;

namespace {

/// Holds workers that ignore their stop, as CaDiCaL does for a while.
struct Gate
{
    std::atomic<int> entered = 0;
    std::atomic<int> left = 0;
    std::atomic<bool> isOpen = false;

    void pass()
    {
        ++entered;
        isOpen.wait(false);
        ++left;
    }

    void open()
    {
        isOpen = true;
        isOpen.notify_all();
    }
};

void settle()
{
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::processEvents();
}

} // namespace

class TestJobRunner : public QObject
{
    Q_OBJECT

private slots:
    void parallelWorkEndsWhenItsCallerIsThePoolsOnlyThread()
    {
        QThreadPool &pool = *QThreadPool::globalInstance();
        const auto restore =
            qScopeGuard([&pool, most = pool.maxThreadCount()] { pool.setMaxThreadCount(most); });
        pool.setMaxThreadCount(1);
        std::atomic<int> calls = 0;
        pool.start([&] { forEachInParallel(9, {}, {}, [&](std::size_t) { ++calls; }); });
        QVERIFY(pool.waitForDone(60'000));
        QCOMPARE(calls.load(), 9);
    }

    void parallelWorkTakesNoMoreThreadsThanProcessors()
    {
        const JobRunner enlargesThePool;
        std::mutex mutex;
        int running = 0;
        int most = 0;
        std::vector<int> calls(200);
        forEachInParallel(calls.size(), {}, {}, [&](std::size_t index) {
            std::unique_lock lock(mutex);
            most = std::max(most, ++running);
            lock.unlock();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            lock.lock();
            --running;
            ++calls[index];
        });
        QVERIFY(most <= QThread::idealThreadCount());
        QCOMPARE(calls, std::vector<int>(calls.size(), 1));
    }

    // Nor does it see the pool hand a job to an idle thread, so no thread is kept idle.
    void initTestCase() { QThreadPool::globalInstance()->setExpiryTimeout(0); }

    void init() { m_gate = std::make_shared<Gate>(); }

    void cleanup()
    {
        m_gate->open();
        settle();
    }

    void worksElsewhereAndDeliversHere()
    {
        JobRunner runner;
        const QSignalSpy running(&runner, &JobRunner::runningChanged);
        std::vector<std::thread::id> threads;
        runner.start([](const Context &) { return std::this_thread::get_id(); },
                     [&](std::thread::id worker) { threads = {worker, std::this_thread::get_id()}; });
        QVERIFY(runner.isRunning());
        QTRY_VERIFY(!runner.isRunning());
        QVERIFY(threads.at(0) != std::this_thread::get_id());
        QVERIFY(threads.at(1) == std::this_thread::get_id());
        QCOMPARE(running.size(), 2);
    }

    void dropsAResultThatWasAlreadyOnItsWay()
    {
        JobRunner runner;
        QList<int> results;
        runner.start([](const Context &) { return 1; }, [&](int value) { results << value; });
        QThreadPool::globalInstance()->waitForDone();
        runner.start([](const Context &) { return 2; }, [&](int value) { results << value; });
        settle();
        QCOMPARE(results, QList{2});
    }

    void deliversNothingOfACancelledJob()
    {
        JobRunner runner;
        const QSignalSpy progress(&runner, &JobRunner::progressChanged);
        int deliveries = 0;
        runner.start(
            [gate = m_gate, &deliveries](const Context &job) {
                gate->pass();
                job.progress(0.5);
                job.post([&deliveries] { ++deliveries; });
                return 0;
            },
            [&](int) { ++deliveries; });
        QTRY_COMPARE(m_gate->entered.load(), 1);
        runner.cancel();
        QVERIFY(!runner.isRunning());
        m_gate->open();
        settle();
        QCOMPARE(m_gate->left.load(), 1);
        QCOMPARE(deliveries, 0);
        QVERIFY(progress.isEmpty());
    }

    void slowWorkersDoNotPileUp()
    {
        JobRunner runner;
        QList<int> results;
        for (int job = 0; job < 50; ++job) {
            runner.start(
                [gate = m_gate, job](const Context &) {
                    gate->pass();
                    return job;
                },
                [&](int value) { results << value; });
            QCoreApplication::processEvents();
        }
        QTRY_COMPARE(m_gate->entered.load(), 2);
        m_gate->open();
        QTRY_VERIFY(!runner.isRunning());
        QCOMPARE(results, QList{49});
        QCOMPARE(m_gate->entered.load(), 3);
    }

    void isDestroyedWithoutWaiting()
    {
        auto runner = std::make_unique<JobRunner>();
        bool isDelivered = false;
        const auto sawStop = std::make_shared<std::atomic<bool>>(false);
        runner->start(
            [gate = m_gate, sawStop](const Context &job) {
                gate->pass();
                return *sawStop = job.stop.cancelled();
            },
            [&](bool) { isDelivered = true; });
        QTRY_COMPARE(m_gate->entered.load(), 1);
        runner.reset();
        QCOMPARE(m_gate->left.load(), 0);
        m_gate->open();
        settle();
        QVERIFY(*sawStop);
        QVERIFY(!isDelivered);
    }

    void stopsEachJobThatANewerOneReplaces()
    {
        JobRunner runner;
        QList<int> results;
        for (int job = 1; job <= 10; ++job) {
            runner.start(
                [gate = m_gate, job](const Context &context) {
                    ++gate->entered;
                    while (!context.stop.requested())
                        std::this_thread::yield();
                    return job;
                },
                [&](int value) { results << value; });
            QTRY_COMPARE(m_gate->entered.load(), job);
        }
        runner.start([](const Context &) { return 0; }, [&](int value) { results << value; });
        QTRY_VERIFY(!runner.isRunning());
        settle();
        QCOMPARE(results, QList{0});
    }

    void deliversReportsInOrderBeforeTheResult()
    {
        JobRunner runner;
        QList<double> seen;
        connect(&runner, &JobRunner::progressChanged, this, [&](double share) { seen << share; });
        runner.start(
            [&seen](const Context &job) {
                job.post([&seen] { seen << -1; });
                job.progress(1);
                job.post([&seen] { seen << -2; });
                return -3;
            },
            [&](int value) { seen << value; });
        settle();
        QCOMPARE(seen, QList<double>({-1, 1, -2, -3}));
    }

    void aReportMayCancelItsJob()
    {
        JobRunner runner;
        int deliveries = 0;
        runner.start(
            [&](const Context &job) {
                job.post([&] { runner.cancel(); });
                job.post([&] { ++deliveries; });
                return 0;
            },
            [&](int) { ++deliveries; });
        settle();
        QVERIFY(!runner.isRunning());
        QCOMPARE(deliveries, 0);
    }

    void aResultMayDestroyItsRunner()
    {
        auto runner = std::make_unique<JobRunner>();
        runner->start([](const Context &) { return 0; }, [&](int) { runner.reset(); });
        settle();
        QVERIFY(!runner);
    }

private:
    std::shared_ptr<Gate> m_gate;
};

GRIDWRIGHT_TEST(TestJobRunner)

} // namespace tst_job_runner

#include "tst_job_runner.moc"
