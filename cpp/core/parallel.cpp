#include "core/parallel.hpp"

#include <pthread.h>

#include <array>
#include <atomic>

#include "core/check.hpp"

namespace backlit {
namespace {

#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
constexpr int kMaxThreads = 1;
#else
constexpr int kMaxThreads = 16;
#endif
/// Looks at an atomic before sleeping: some tens of microseconds, which spans the gap between the
/// loops of one step but not the gap between frames.
constexpr int kSpins = 100'000;

struct Pool {
  std::array<pthread_t, kMaxThreads> helpers{};
  int helperCount = 0;
  pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
  std::atomic<bool> stopping = false;
  std::atomic<int> unclaimed = 0;   ///< Blocks that no thread has taken. May dip below zero.
  std::atomic<int> unfinished = 0;  ///< Blocks that are waiting or running.
  std::atomic<int> helped = 0;      ///< Blocks that helpers have taken.
  // The loop in progress. A thread reads these only while it holds one of the loop's blocks.
  void (*work)(const void*, int) = nullptr;
  const void* context = nullptr;
};

Pool pool;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

template <class Condition>
void waitUntil(const Condition& holds) {
  for (int spin = 0; spin < kSpins; ++spin) {
    if (holds()) {
      return;
    }
  }
  pthread_mutex_lock(&pool.mutex);
  while (!holds()) {
    pthread_cond_wait(&pool.changed, &pool.mutex);
  }
  pthread_mutex_unlock(&pool.mutex);
}

void wakeAll() {
  pthread_mutex_lock(&pool.mutex);
  pthread_cond_broadcast(&pool.changed);
  pthread_mutex_unlock(&pool.mutex);
}

/// The caller takes blocks from the end and helpers from the start, so that from one loop to the
/// next most blocks stay in one core's cache.
template <class NextBlock>
void takeBlocks(const NextBlock& nextBlock) {
  while (--pool.unclaimed >= 0) {
    pool.work(pool.context, nextBlock());
    if (--pool.unfinished == 0) {
      wakeAll();
    }
  }
}

[[maybe_unused]] void* help(void* /*unused*/) {
  while (!pool.stopping) {
    takeBlocks([] { return pool.helped++; });
    waitUntil([] { return pool.unclaimed > 0 || pool.stopping; });
  }
  return nullptr;
}

}  // namespace

void setThreadCount(int count) {
  if constexpr (kMaxThreads > 1) {
    pool.stopping = true;
    wakeAll();
    while (pool.helperCount > 0) {
      pthread_join(pool.helpers[--pool.helperCount], nullptr);
    }
    pool.stopping = false;
    while (threadCount() < std::min(count, kMaxThreads)) {
      check(pthread_create(&pool.helpers[pool.helperCount++], nullptr, help, nullptr) == 0);
    }
  }
}

int threadCount() {
  return kMaxThreads > 1 ? pool.helperCount + 1 : 1;
}

void runBlocks(int blocks, void (*work)(const void*, int), const void* context) {
  if (threadCount() == 1 || blocks < 2) {
    for (int block = 0; block < blocks; ++block) {
      work(context, block);
    }
    return;
  }
  pool.work = work;
  pool.context = context;
  pool.helped = 0;
  pool.unfinished = blocks;
  pool.unclaimed = blocks;
  wakeAll();
  takeBlocks([&] { return --blocks; });
  waitUntil([] { return pool.unfinished == 0; });
}

}  // namespace backlit
