#include "widgets/pattern_map/qt3d_canvas.h"

#include "widgets/common/theme.h"

#include <QCoreApplication>
#include <QDir>
#include <QOpenGLContext>
#include <QTimer>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QPointSize>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace murmr {
namespace {

/// While the map rotates, at most about this many points are drawn, since software OpenGL cannot keep up with
/// more.
constexpr std::size_t mostMovingPoints = 25'000;
constexpr auto restAfterTurning = 200ms;

/// Qt 3D ends the program if its renderer plugin or OpenGL 3.2 is missing, so both are checked first.
bool canRunQt3d() {
    const bool hasRenderer = std::ranges::any_of(QCoreApplication::libraryPaths(), [](const QString& folder) {
        return !QDir(folder + "/renderers").entryList({"*openglrenderer*"}).isEmpty();
    });
    QSurfaceFormat format;
    format.setVersion(3, 2);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QOpenGLContext context;
    context.setFormat(format);
    return hasRenderer && context.create() && !context.isOpenGLES() &&
           context.format().version() >= qMakePair(3, 2);
}

Qt3DRender::QEffect* makePointEffect() {
    using namespace Qt3DRender;
    auto* shaders = new QShaderProgram;
    shaders->setVertexShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/map_point.vert")));
    shaders->setFragmentShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/map_point.frag")));
    auto* pointSize = new QPointSize;
    pointSize->setSizeMode(QPointSize::Programmable);
    auto* depthTest = new QDepthTest;
    depthTest->setDepthFunction(QDepthTest::Less);
    auto* pass = new QRenderPass;
    pass->setShaderProgram(shaders);
    pass->addRenderState(pointSize);
    pass->addRenderState(depthTest);

    auto* style = new QFilterKey;
    style->setName("renderingStyle");
    style->setValue("forward");
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(2);
    technique->addFilterKey(style);
    technique->addRenderPass(pass);
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    return effect;
}

/// One vertex buffer of MapPoints in the scene.
class PointEntity : public Qt3DCore::QEntity {
public:
    PointEntity(Qt3DRender::QGeometryRenderer::PrimitiveType type, Qt3DRender::QMaterial* material,
                QEntity* parent)
        : QEntity(parent), m_geometry(new Qt3DCore::QGeometry), m_buffer(new Qt3DCore::QBuffer(m_geometry)),
          m_renderer(new Qt3DRender::QGeometryRenderer) {
        addAttribute(Qt3DCore::QAttribute::defaultPositionAttributeName(), 3, offsetof(MapPoint, position));
        addAttribute("colour", 3, offsetof(MapPoint, colour));
        addAttribute("window", 1, offsetof(MapPoint, window));
        m_renderer->setPrimitiveType(type);
        m_renderer->setGeometry(m_geometry);
        // Known bounds save Qt 3D a pass over all points at each change.
        m_renderer->setMinPoint({-2, -2, -2});
        m_renderer->setMaxPoint({2, 2, 2});
        addComponent(m_renderer);
        addComponent(material);
        setPoints({});
    }

    void setPoints(std::span<const MapPoint> points) {
        setEnabled(!points.empty());
        m_buffer->setData(
            QByteArray(reinterpret_cast<const char*>(points.data()), std::ssize(std::as_bytes(points))));
        for (Qt3DCore::QAttribute* attribute : m_geometry->attributes()) {
            attribute->setCount(static_cast<uint>(points.size()));
        }
        m_renderer->setVertexCount(static_cast<int>(points.size()));
    }

private:
    void addAttribute(const QString& name, uint size, uint offset) {
        m_geometry->addAttribute(new Qt3DCore::QAttribute(m_buffer, name, Qt3DCore::QAttribute::Float, size,
                                                          0, offset, sizeof(MapPoint)));
    }

    Qt3DCore::QGeometry* m_geometry;
    Qt3DCore::QBuffer* m_buffer;
    Qt3DRender::QGeometryRenderer* m_renderer;
};

/// The camera and the selection are uniforms, so neither uploads anything.
class Qt3dCanvas : public MapCanvas {
public:
    explicit Qt3dCanvas(QWidget* parent)
        : m_window(new Qt3DExtras::Qt3DWindow(nullptr, Qt3DRender::API::OpenGL)),
          m_material(new Qt3DRender::QMaterial) {
        // Qt 3D's default of 4× multisampling makes software OpenGL several times slower.
        QSurfaceFormat format = m_window->format();
        format.setSamples(0);
        m_window->setFormat(format);
        QSurfaceFormat::setDefaultFormat(format);
        m_window->setFlag(Qt::WindowDoesNotAcceptFocus);
        m_window->renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
        m_window->defaultFrameGraph()->setFrustumCullingEnabled(false);

        auto* root = new Qt3DCore::QEntity;
        m_material->setEffect(makePointEffect());
        m_points = new PointEntity(Qt3DRender::QGeometryRenderer::Points, m_material, root);
        m_lasso = new PointEntity(Qt3DRender::QGeometryRenderer::LineLoop, m_material, root);
        m_window->setRootEntity(root);
        setUniform("thinning", 1.0F);
        m_rest.setSingleShot(true);
        QObject::connect(&m_rest, &QTimer::timeout, [this] { setUniform("thinning", 1.0F); });
        m_container.reset(QWidget::createWindowContainer(m_window, parent));
    }

    QWidget* widget() override { return m_container.get(); }
    QWindow* window() override { return m_window; }
    void setPoints(std::span<const MapPoint> points) override {
        m_points->setPoints(points);
        m_thinning = points.size() / mostMovingPoints + 1;
    }

    void setLasso(const QPolygonF& outline) override {
        std::vector<MapPoint> corners;
        for (const QPointF pixel : outline) {
            // A window index of −2 tells the shader that the corner is already in screen coordinates.
            corners.push_back({QVector3D(QPointF(2 * pixel.x() / m_window->width() - 1,
                                                 1 - 2 * pixel.y() / m_window->height())),
                               {},
                               -2});
        }
        m_lasso->setPoints(corners);
    }

    void setLook(const MapLook& look) override {
        const auto components = [](const QColor& c) { return QVector3D(c.redF(), c.greenF(), c.blueF()); };
        if (std::exchange(m_toScreen, look.toScreen) != look.toScreen) {
            setUniform("thinning", static_cast<float>(m_thinning));
            m_rest.start(restAfterTurning);
        }
        setUniform("toScreen", look.toScreen);
        setUniform("focusRange", QVector2D(QPoint(look.focusRange.first, look.focusRange.second)));
        setUniform("selected", static_cast<float>(look.selected));
        setUniform("diameters", look.diameters * static_cast<float>(m_window->devicePixelRatio()));
        setUniform("background", components(theme().surface));
        setUniform("ink", components(theme().text));
        m_window->defaultFrameGraph()->setClearColor(theme().surface);
    }

private:
    void setUniform(const QString& name, const QVariant& value) {
        const auto uniforms = m_material->parameters();
        const auto found = std::ranges::find(uniforms, name, &Qt3DRender::QParameter::name);
        if (found == uniforms.end()) {
            m_material->addParameter(new Qt3DRender::QParameter(name, value));
        } else {
            (*found)->setValue(value);
        }
    }

    Qt3DExtras::Qt3DWindow* m_window;
    PointEntity* m_points = nullptr;
    PointEntity* m_lasso = nullptr;
    Qt3DRender::QMaterial* m_material;
    std::size_t m_thinning = 1;
    QMatrix4x4 m_toScreen;
    QTimer m_rest;
    std::unique_ptr<QWidget> m_container;
};

} // namespace

std::unique_ptr<MapCanvas> makeQt3dCanvas(QWidget* parent) {
    // The default RHI renderer ignores point sizes.
    qputenv("QT3D_RENDERER", "opengl");
    return canRunQt3d() ? std::make_unique<Qt3dCanvas>(parent) : nullptr;
}

} // namespace murmr
