// Sizing a vector that is about to be written over.
#pragma once

#include <vector>

namespace backlit {

/// As `resize`, but a new size starts every item afresh. That is a fraction of the code.
template <class Item>
void resizeAfresh(std::vector<Item>& items, size_t count) {
  if (items.size() != count) {
    items = std::vector<Item>(count);
  }
}

}  // namespace backlit
