#include "core/numeric/projection.h"
#include "tests/support/runner.h"

namespace murmr {

class ProjectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsThePrincipalAxis() {
        const Points projected = principalComponents(Points(2, std::vector<float>{1, 1, 4, 5, 7, 9}), 3);
        QCOMPARE(std::abs(projected[0][0]), 5.0F);
        QCOMPARE_LT(std::abs(projected[0][1]) + std::abs(projected[0][2]) + std::abs(projected[1][0]), 1e-5F);
    }
};

MURMR_TEST(ProjectionTest)

} // namespace murmr

#include "projection_test.moc"
