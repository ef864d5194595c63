// The one way to use more than one thread. With no helper threads it is a plain loop over the same
// blocks, so a result never depends on the thread count.
#pragma once

#include <algorithm>

namespace backlit {

/// Starts or stops helpers until `count` threads, the caller included, share the work.
/// In a build without threads the count stays 1.
void setThreadCount(int count);
int threadCount();

/// Calls `work(context, block)` once for each block, and returns when all have finished.
void runBlocks(int blocks, void (*work)(const void* context, int block), const void* context);

constexpr int blockCount(int count, int blockSize) {
  return (count + blockSize - 1) / blockSize;
}

/// Calls `body(begin, end)` for each block of `blockSize` items. Blocks run in any order, at the
/// same time, so each may write only what is its own. Calls do not nest.
template <class Body>
void parallelFor(int count, int blockSize, const Body& body) {
  const auto runBlock = [&](int block) {
    body(block * blockSize, std::min(count, (block + 1) * blockSize));
  };
  runBlocks(
      blockCount(count, blockSize),
      [](const void* context, int block) { (*static_cast<decltype(&runBlock)>(context))(block); },
      &runBlock);
}

}  // namespace backlit
