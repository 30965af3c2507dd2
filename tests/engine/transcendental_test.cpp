#include "support/transcendental.h"

#include <doctest/doctest.h>

namespace loopscope {

TEST_CASE("each library gives its own runtime's last digit") {
  struct Row {
    Transcendental function;
    double x;
    double in_node;
    double in_chromium;
  };
  // Recorded from Node 24 and from Chromium on Linux, at arguments where the two differ.
  constexpr Row kRows[] = {
      {Transcendental::Sin, 18, -0.7509872467716762, -0.750987246771676},
      {Transcendental::Cos, 6, 0.9601702866503661, 0.960170286650366},
      {Transcendental::Tan, 4, 1.1578212823495777, 1.1578212823495775},
      {Transcendental::Asin, 0.94554056139344, 1.2392513060820667, 1.239251306082067},
      {Transcendental::Acos, 0.48678921670345, 1.0623860405009835, 1.0623860405009837},
      {Transcendental::Atan, 28, 1.5350972141155728, 1.5350972141155725},
      {Transcendental::Cbrt, 13, 2.3513346877207573, 2.3513346877207577},
      {Transcendental::Exp, 19, 178482300.96318728, 178482300.96318725},
      {Transcendental::Log, 3, 1.0986122886681096, 1.0986122886681098},
      {Transcendental::Log2, 1375, 10.425215903299385, 10.425215903299383},
      {Transcendental::Log10, 52, 1.716003343634799, 1.7160033436347992},
      {Transcendental::Sinh, 26, 97864804714.41937, 97864804714.41939},
      {Transcendental::Cosh, 19, 89241150.48159364, 89241150.48159362},
      {Transcendental::Asinh, 62, 4.820346595681745, 4.8203465956817455},
      {Transcendental::Acosh, 3, 1.7627471740390859, 1.762747174039086},
  };
  for (const Row& row : kRows) {
    CAPTURE(row.x);
    CHECK(evaluate(row.function, row.x, MathLibrary::Fdlibm) == row.in_node);
    CHECK(evaluate(row.function, row.x, MathLibrary::Glibc) == row.in_chromium);
  }
}

}  // namespace loopscope
