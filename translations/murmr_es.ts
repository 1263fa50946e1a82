<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>The project file</source>
        <translation>El archivo del proyecto</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«%1» no está entre estas opciones: %2.</translation>
    </message>
    <message>
        <source>The file has no rows.</source>
        <translation>El archivo no tiene filas.</translation>
    </message>
    <message>
        <source>Copy or export it again.</source>
        <translation>Cópielo o expórtelo de nuevo.</translation>
    </message>
    <message>
        <source>How long each person spoke. It counts towards every listener alike.</source>
        <translation>Cuánto tiempo habló cada persona. Cuenta por igual para todos los oyentes.</translation>
    </message>
    <message>
        <source>How long two people attended to the same thing at the same time.</source>
        <translation>Cuánto tiempo atendieron dos personas a lo mismo a la vez.</translation>
    </message>
    <message>
        <source>How long two people&apos;s heads were within %1 m.</source>
        <translation>Cuánto tiempo estuvieron las cabezas de dos personas a %1 m o menos.</translation>
    </message>
    <message>
        <source>The measured channels taken together.</source>
        <translation>Los canales medidos, en conjunto.</translation>
    </message>
    <message>
        <source>How long one person spoke while the other looked at them or faced them.</source>
        <translation>Cuánto tiempo habló una persona mientras la otra la miraba o estaba orientada hacia ella.</translation>
    </message>
</context>
<context>
    <name>murmr::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>murmr::ClusterCountCard</name>
    <message>
        <source>Number of patterns</source>
        <translation>Número de patrones</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Find them</source>
        <translation>Buscarlos</translation>
    </message>
    <message>
        <source>These patterns are relative to each pair, so they cannot compare groups. A network&apos;s training draws islands on the map, even from noise.</source>
        <translation>Estos patrones son relativos a cada pareja, así que no sirven para comparar grupos. El entrenamiento de una red dibuja islas en el mapa, incluso a partir de ruido.</translation>
    </message>
    <message>
        <source>The study shows distinct ways of working.</source>
        <translation>El estudio muestra formas de trabajar distintas.</translation>
    </message>
    <message>
        <source>Two halves of its sessions give patterns that agree at %L1, where 1 is the same and 0 is chance.</source>
        <translation>Dos mitades de sus sesiones dan patrones que concuerdan en %L1, donde 1 es igual y 0 es azar.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>The paper&apos;s</source>
        <translation>El del artículo</translation>
    </message>
    <message>
        <source>The paper&apos;s, fast</source>
        <translation>El del artículo, rápido</translation>
    </message>
    <message>
        <source>The default is a hidden Markov model. The paper&apos;s is a neural network, which in its fast mode trains on a sample.</source>
        <translation>El predeterminado es un modelo oculto de Markov. El del artículo es una red neuronal, que en su modo rápido se entrena con una muestra.</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Choose how patterns are found</source>
        <translation>Elegir cómo se buscan los patrones</translation>
    </message>
</context>
<context>
    <name>murmr::CodeButtons</name>
    <message>
        <source>Codes</source>
        <translation>Códigos</translation>
    </message>
</context>
<context>
    <name>murmr::CodingModel</name>
    <message>
        <source>Wrote %1. Its clips show faces and voices, so send it as you would the recordings.</source>
        <translation>Se guardó %1. Sus clips contienen rostros y voces: envíelo con el mismo cuidado que las grabaciones.</translation>
    </message>
</context>
<context>
    <name>murmr::CodingPage</name>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Press Enter to comment on this window</source>
        <translation>Pulse Intro para comentar esta ventana</translation>
    </message>
    <message>
        <source>Take a break</source>
        <translation>Descansar</translation>
    </message>
    <message>
        <source>What are these two doing?</source>
        <translation>¿Qué hacen estas dos personas?</translation>
    </message>
    <message>
        <source>A code&apos;s key labels and moves on  ·  Space pause  ·  ← → window  ·  Shift ← → skip  ·  [ ] speed  ·  H hear the other  ·  M mute  ·  Ctrl+Z undo  ·  Esc break</source>
        <translation>La tecla de un código etiqueta y avanza  ·  Espacio pausa  ·  ← → ventana  ·  Mayús ← → saltar  ·  [ ] velocidad  ·  H oír al otro  ·  M silenciar  ·  Ctrl+Z deshacer  ·  Esc descanso</translation>
    </message>
    <message>
        <source>The label was not saved. %1</source>
        <translation>No se guardó la etiqueta. %1</translation>
    </message>
    <message>
        <source>Window %1 of %2</source>
        <translation>Ventana %1 de %2</translation>
    </message>
    <message>
        <source>%1 labelled</source>
        <translation>%1 con etiqueta</translation>
    </message>
</context>
<context>
    <name>murmr::CodingWindow</name>
    <message>
        <source>Coding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>&amp;Quit MURMR</source>
        <translation>&amp;Salir de MURMR</translation>
    </message>
    <message>
        <source>&amp;Leave coding</source>
        <translation>&amp;Dejar de codificar</translation>
    </message>
    <message>
        <source>Leaving leads to the rest of MURMR, which shows what the model predicted and what others labelled. A coder should quit instead.</source>
        <translation>Al dejar de codificar se pasa al resto de MURMR, que muestra lo que predijo el modelo y lo que etiquetaron otros. Un codificador debería salir del programa.</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>Ha terminado. ¡Gracias!</translation>
    </message>
    <message>
        <source>Your labels are saved</source>
        <translation>Sus etiquetas están guardadas</translation>
    </message>
    <message>
        <source>You have labelled %1 of %2 windows, and can go on at any time.</source>
        <translation>Ha etiquetado %1 de %2 ventanas y puede continuar cuando quiera.</translation>
    </message>
    <message>
        <source>Look through my labels</source>
        <translation>Revisar mis etiquetas</translation>
    </message>
    <message>
        <source>Go on coding</source>
        <translation>Seguir codificando</translation>
    </message>
    <message>
        <source>Your labels are in the pack. Send it back: %1</source>
        <translation>Sus etiquetas están en el paquete. Envíelo de vuelta: %1</translation>
    </message>
</context>
<context>
    <name>murmr::CoverageChart</name>
    <message>
        <source>Coverage of each stream</source>
        <translation>Cobertura de cada flujo</translation>
    </message>
    <message>
        <source>head only</source>
        <translation>solo cabeza</translation>
    </message>
    <message>
        <source>gaze</source>
        <translation>mirada</translation>
    </message>
    <message>
        <source>pose</source>
        <translation>pose</translation>
    </message>
    <message>
        <source>video</source>
        <translation>video</translation>
    </message>
    <message>
        <source>No stream has data.</source>
        <translation>Ningún flujo tiene datos.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>speech</source>
        <translation>habla</translation>
    </message>
</context>
<context>
    <name>murmr::DockArea</name>
    <message>
        <source>Drag to move this view; double-click to float it.</source>
        <translation>Arrastre para mover esta vista; haga doble clic para desacoplarla.</translation>
    </message>
    <message>
        <source>Reset the Layout</source>
        <translation>Restablecer la disposición</translation>
    </message>
</context>
<context>
    <name>murmr::Document</name>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Name a pattern</source>
        <translation>Nombrar un patrón</translation>
    </message>
    <message>
        <source>The change was not saved. %1</source>
        <translation>No se guardó el cambio. %1</translation>
    </message>
    <message>
        <source>Locate media</source>
        <translation>Localizar archivos multimedia</translation>
    </message>
    <message>
        <source>Media files found: %1. Still missing: %2.</source>
        <translation>Archivos multimedia encontrados: %1. Aún faltan: %2.</translation>
    </message>
</context>
<context>
    <name>murmr::ExamplePlayer</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Open in Explore</source>
        <translation>Abrir en Explorar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>murmr::FloorPlanCard</name>
    <message>
        <source>Floor plan</source>
        <translation>Plano</translation>
    </message>
</context>
<context>
    <name>murmr::FloorPlanView</name>
    <message>
        <source>The room from above</source>
        <translation>La sala desde arriba</translation>
    </message>
    <message>
        <source>This session has no positions. Add a pose table for each person to see the room from above.</source>
        <translation>Esta sesión no tiene posiciones. Añada una tabla de pose por persona para ver la sala desde arriba.</translation>
    </message>
    <message>
        <source>%1: distance unknown</source>
        <translation>%1: distancia desconocida</translation>
    </message>
    <message>
        <source>%1: %2, near</source>
        <translation>%1: %2, cerca</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not tracked: %1</source>
        <translation>Sin seguimiento: %1</translation>
    </message>
    <message>
        <source>Off the plan: %1</source>
        <translation>Fuera del plano: %1</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>near: within %1</source>
        <translation>cerca: hasta %1</translation>
    </message>
</context>
<context>
    <name>murmr::IgnoredObjectsDialog</name>
    <message>
        <source>Objects to ignore</source>
        <translation>Objetos ignorados</translation>
    </message>
    <message>
        <source>Words to ignore</source>
        <translation>Palabras ignoradas</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Looking at an object whose name has one of these words counts as looking at nothing:</source>
        <translation>Mirar un objeto cuyo nombre contiene una de estas palabras cuenta como no mirar nada:</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
</context>
<context>
    <name>murmr::ImportFlow</name>
    <message>
        <source>Drop the folder that holds the recordings, or one project file.</source>
        <translation>Suelte la carpeta que contiene las grabaciones, o un solo archivo de proyecto.</translation>
    </message>
    <message>
        <source>Import recordings</source>
        <translation>Importar grabaciones</translation>
    </message>
    <message>
        <source>Do these recordings belong to “%1”?</source>
        <translation>¿Pertenecen estas grabaciones a «%1»?</translation>
    </message>
    <message>
        <source>Add to this project</source>
        <translation>Añadir a este proyecto</translation>
    </message>
    <message>
        <source>Use their own project</source>
        <translation>Usar su propio proyecto</translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>No se importó nada. %1</translation>
    </message>
    <message>
        <source>Import without this file</source>
        <translation>Importar sin este archivo</translation>
    </message>
    <message>
        <source>Files have changed since these sessions were imported: %1.</source>
        <translation>Hay archivos que cambiaron desde que se importaron estas sesiones: %1.</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Reemplazarlas</translation>
    </message>
    <message>
        <source>Later imports use the saved profile, and murmr-cli takes it with --profile: %1</source>
        <translation>Las próximas importaciones usarán el perfil guardado, y murmr-cli lo acepta con --profile: %1</translation>
    </message>
    <message>
        <source>Coder pack</source>
        <translation>Paquete de codificación</translation>
    </message>
    <message>
        <source>This project wrote the pack for %1.</source>
        <translation>Este proyecto creó el paquete para %1.</translation>
    </message>
    <message>
        <source>Merge its labels</source>
        <translation>Combinar sus etiquetas</translation>
    </message>
    <message>
        <source>Code in it</source>
        <translation>Codificar en él</translation>
    </message>
</context>
<context>
    <name>murmr::LanesView</name>
    <message>
        <source>Lanes over time</source>
        <translation>Pistas a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Scroll to zoom. Drag with Shift to mark a span.</source>
        <translation>Use la rueda para hacer zoom. Arrastre con Mayús para marcar un tramo.</translation>
    </message>
    <message>
        <source>Choose what to show under Lanes.</source>
        <translation>Elija en «Pistas» qué mostrar.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>A note on %1. Without text, it is deleted.</source>
        <translation>Una nota sobre %1. Si queda sin texto, se elimina.</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escribir una nota</translation>
    </message>
</context>
<context>
    <name>murmr::MainWindow</name>
    <message numerus="yes">
        <source>%Ln session(s) could not be analysed.</source>
        <translation>
            <numerusform>No se pudo analizar %Ln sesión.</numerusform>
            <numerusform>No se pudieron analizar %Ln sesiones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Import a Folder…</source>
        <translation>&amp;Importar una carpeta…</translation>
    </message>
    <message>
        <source>Choose a study or a session</source>
        <translation>Elegir un estudio o una sesión</translation>
    </message>
    <message>
        <source>&amp;Open a Project…</source>
        <translation>&amp;Abrir un proyecto…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Abrir un proyecto</translation>
    </message>
    <message>
        <source>MURMR projects (*.murmr);;All files (*)</source>
        <translation>Proyectos de MURMR (*.murmr);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Debrief a Session…</source>
        <translation>Puesta en co&amp;mún de una sesión…</translation>
    </message>
    <message>
        <source>Open the &amp;Simulated Study</source>
        <translation>Abrir el estudio sim&amp;ulado</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalizar</translation>
    </message>
    <message>
        <source>&amp;Cancel the Running Work</source>
        <translation>&amp;Cancelar la tarea en curso</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Export a Table</source>
        <translation>&amp;Exportar una tabla</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>S&amp;ystem Theme</source>
        <translation>Tema del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>Tema &amp;claro</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>The language changes when MURMR next starts.</source>
        <translation>El idioma cambiará la próxima vez que se inicie MURMR.</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Reiniciar ahora</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About MURMR</source>
        <translation>&amp;Acerca de MURMR</translation>
    </message>
    <message>
        <source>About MURMR</source>
        <translation>Acerca de MURMR</translation>
    </message>
    <message>
        <source>MURMR %1 shows how groups work together in mixed reality.

It is free software under the GNU General Public License, version 3.</source>
        <translation>MURMR %1 muestra cómo colaboran los grupos en realidad mixta.

Es software libre bajo la Licencia Pública General de GNU, versión 3.</translation>
    </message>
    <message>
        <source>Open a Coder &amp;Pack…</source>
        <translation>Abrir un &amp;paquete de codificación…</translation>
    </message>
    <message>
        <source>Open a coder pack</source>
        <translation>Abrir un paquete de codificación</translation>
    </message>
    <message>
        <source>Coder packs (*.murmr-pack);;All files (*)</source>
        <translation>Paquetes de codificación (*.murmr-pack);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose a session</source>
        <translation>Elegir una sesión</translation>
    </message>
    <message>
        <source>Monitor a &amp;Live Session</source>
        <translation>Seguir una sesión en &amp;vivo</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Cerrar de todos modos</translation>
    </message>
</context>
<context>
    <name>murmr::MappingDialog</name>
    <message>
        <source>Save profile and import</source>
        <translation>Guardar perfil e importar</translation>
    </message>
    <message>
        <source>How should %1 be read?</source>
        <translation>¿Cómo debe leerse %1?</translation>
    </message>
    <message>
        <source>Add a stream</source>
        <translation>Añadir un flujo</translation>
    </message>
    <message>
        <source>For a table that holds, say, both pose and gaze</source>
        <translation>Para una tabla que contiene, por ejemplo, pose y mirada</translation>
    </message>
    <message>
        <source>Leave this file out</source>
        <translation>Excluir este archivo</translation>
    </message>
    <message>
        <source>%1 You are asked once for each layout.</source>
        <translation>%1 Se pregunta una sola vez por cada formato de tabla.</translation>
    </message>
    <message>
        <source>The table as written</source>
        <translation>La tabla original</translation>
    </message>
    <message>
        <source>As MURMR reads it</source>
        <translation>Como la lee MURMR</translation>
    </message>
    <message>
        <source>The table as read</source>
        <translation>La tabla leída</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>Unidad de tiempo</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>Length unit</source>
        <translation>Unidad de longitud</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Metros</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centímetros</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Milímetros</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Pulgadas</translation>
    </message>
    <message>
        <source>Angle unit</source>
        <translation>Unidad de ángulo</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grados</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>Radianes</translation>
    </message>
    <message>
        <source>%1 points</source>
        <extracomment>%1 is the axis x, y or z. The direction in which it points is chosen below.</extracomment>
        <translation>Sentido de %1</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
</context>
<context>
    <name>murmr::MetricPlot</name>
    <message>
        <source>Plot over time</source>
        <translation>Gráfico temporal</translation>
    </message>
</context>
<context>
    <name>murmr::MomentsCard</name>
    <message>
        <source>Moments</source>
        <translation>Momentos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Moments behind the edge</source>
        <translation>Momentos que forman la arista</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
</context>
<context>
    <name>murmr::PairPlayer</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Position in the window</source>
        <translation>Posición en la ventana</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Hear %1</source>
        <translation>Oír a %1</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Sin sonido</translation>
    </message>
    <message>
        <source>No sound device</source>
        <translation>Sin dispositivo de sonido</translation>
    </message>
    <message>
        <source>The sound cannot be read</source>
        <translation>No se puede leer el sonido</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
</context>
<context>
    <name>murmr::PatternCard</name>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation>Arrastre para girar</translation>
    </message>
    <message>
        <source>Each point is one pair in one window, and alike windows lie close together.
The selected pair&apos;s points are larger.</source>
        <translation>Cada punto es una pareja en una ventana, y las ventanas parecidas quedan próximas.
Los puntos de la pareja seleccionada son más grandes.</translation>
    </message>
    <message>
        <source>Weak structure: these patterns only cut up a continuum.</source>
        <translation>Estructura débil: estos patrones solo dividen un continuo.</translation>
    </message>
</context>
<context>
    <name>murmr::PatternCards</name>
    <message>
        <source>This run has no patterns.</source>
        <translation>Esta ejecución no tiene patrones.</translation>
    </message>
    <message>
        <source>Name of pattern %1</source>
        <translation>Nombre del patrón %1</translation>
    </message>
    <message>
        <source>Type a name of your own; it follows the pattern into later runs. Empty returns to the first.</source>
        <translation>Escriba un nombre; acompañará al patrón en las próximas ejecuciones. Si lo deja vacío, vuelve el original.</translation>
    </message>
    <message>
        <source>%1% · %L2 windows</source>
        <translation>%1% · %L2 ventanas</translation>
    </message>
    <message>
        <source>This run has no phases. Analyse the study again to find them.</source>
        <translation>Esta ejecución no tiene fases. Analice de nuevo el estudio para encontrarlas.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>A typical window: %1
Click to play it.</source>
        <translation>Una ventana típica: %1
Haga clic para reproducirla.</translation>
    </message>
</context>
<context>
    <name>murmr::PatternLegend</name>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation>%1%  %2</translation>
    </message>
    <message>
        <source>%1
Click to go to where it next begins.</source>
        <translation>%1
Haga clic para ir a su próxima aparición.</translation>
    </message>
</context>
<context>
    <name>murmr::PatternMap</name>
    <message>
        <source>Map of all windows</source>
        <translation>Mapa de todas las ventanas</translation>
    </message>
    <message>
        <source>There was too little to find patterns in. The Study workspace says why.</source>
        <translation>No hubo datos suficientes para hallar patrones. El espacio de trabajo Estudio explica por qué.</translation>
    </message>
    <message>
        <source>Only the sociograms were computed. Choose Analyse to find patterns.</source>
        <translation>Solo se calcularon los sociogramas. Elija «Analizar» para buscar patrones.</translation>
    </message>
</context>
<context>
    <name>murmr::PatternName</name>
    <message>
        <source>quieter</source>
        <translation>menos habla</translation>
    </message>
    <message>
        <source>more talk</source>
        <translation>más habla</translation>
    </message>
    <message>
        <source>talking at once</source>
        <translation>hablan a la vez</translation>
    </message>
    <message>
        <source>less overlap</source>
        <translation>menos solapamiento</translation>
    </message>
    <message>
        <source>more turn-taking</source>
        <translation>más alternancia</translation>
    </message>
    <message>
        <source>less turn-taking</source>
        <translation>menos alternancia</translation>
    </message>
    <message>
        <source>one voice</source>
        <translation>una sola voz</translation>
    </message>
    <message>
        <source>more even talk</source>
        <translation>habla más repartida</translation>
    </message>
    <message>
        <source>more shared objects</source>
        <translation>más objetos en común</translation>
    </message>
    <message>
        <source>fewer shared objects</source>
        <translation>menos objetos en común</translation>
    </message>
    <message>
        <source>less shared gaze</source>
        <translation>menos mirada compartida</translation>
    </message>
    <message>
        <source>more shared gaze</source>
        <translation>más mirada compartida</translation>
    </message>
    <message>
        <source>longer shared gaze</source>
        <translation>mirada compartida más larga</translation>
    </message>
    <message>
        <source>briefer shared gaze</source>
        <translation>mirada compartida más breve</translation>
    </message>
    <message>
        <source>moving about</source>
        <translation>en movimiento</translation>
    </message>
    <message>
        <source>staying put</source>
        <translation>sin moverse</translation>
    </message>
    <message>
        <source>farther apart</source>
        <translation>más lejos</translation>
    </message>
    <message>
        <source>closer</source>
        <translation>más cerca</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>al alcance</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>fuera de alcance</translation>
    </message>
    <message>
        <source>closing in</source>
        <translation>acercándose</translation>
    </message>
    <message>
        <source>moving apart</source>
        <translation>alejándose</translation>
    </message>
    <message>
        <source>near average</source>
        <translation>cerca de la media</translation>
    </message>
    <message>
        <source>brief episodes</source>
        <translation>episodios breves</translation>
    </message>
    <message>
        <source>pattern %1</source>
        <translation>patrón %1</translation>
    </message>
    <message>
        <source>near silence</source>
        <extracomment>The phrases of this context are joined by &quot; + &quot; into the name of a pattern. Keep them short.</extracomment>
        <translation>casi silencio</translation>
    </message>
    <message>
        <source>little talk</source>
        <translation>poca conversación</translation>
    </message>
    <message>
        <source>talk with pauses</source>
        <translation>conversación con pausas</translation>
    </message>
    <message>
        <source>several voices</source>
        <translation>varias voces</translation>
    </message>
    <message>
        <source>quick turn-taking</source>
        <translation>turnos rápidos</translation>
    </message>
    <message>
        <source>long turns</source>
        <translation>turnos largos</translation>
    </message>
    <message>
        <source>steady talk</source>
        <translation>conversación continua</translation>
    </message>
    <message>
        <source>mostly talk</source>
        <translation>conversación la mayor parte del tiempo</translation>
    </message>
    <message>
        <source>others speak</source>
        <translation>hablan otros</translation>
    </message>
    <message>
        <source>one of the two speaks</source>
        <translation>habla uno de los dos</translation>
    </message>
    <message>
        <source>the two take turns</source>
        <translation>los dos se turnan</translation>
    </message>
    <message>
        <source>shared gaze</source>
        <translation>mirada compartida</translation>
    </message>
    <message>
        <source>some shared gaze</source>
        <translation>algo de mirada compartida</translation>
    </message>
    <message>
        <source>separate gaze</source>
        <translation>miradas separadas</translation>
    </message>
    <message>
        <source>many shared objects</source>
        <translation>muchos objetos compartidos</translation>
    </message>
    <message>
        <source>long shared looks</source>
        <translation>miradas compartidas largas</translation>
    </message>
    <message>
        <source>close together</source>
        <translation>muy cerca</translation>
    </message>
    <message>
        <source>a few steps apart</source>
        <translation>a unos pasos</translation>
    </message>
    <message>
        <source>far apart</source>
        <translation>lejos</translation>
    </message>
    <message>
        <source>closing in slowly</source>
        <translation>acercamiento lento</translation>
    </message>
    <message>
        <source>moving apart slowly</source>
        <translation>alejamiento lento</translation>
    </message>
    <message>
        <source>looking together during talk</source>
        <translation>mirada compartida al hablar</translation>
    </message>
    <message>
        <source>looking together in pauses</source>
        <translation>mirada compartida en las pausas</translation>
    </message>
    <message>
        <source>about %1 m apart</source>
        <translation>a unos %1 m</translation>
    </message>
    <message>
        <source>talk %1% of the time</source>
        <translation>conversación el %1 % del tiempo</translation>
    </message>
    <message>
        <source>the two speak %1% of the time</source>
        <translation>los dos hablan el %1 % del tiempo</translation>
    </message>
    <message>
        <source>shared gaze %1% of the time</source>
        <translation>mirada compartida el %1 % del tiempo</translation>
    </message>
    <message>
        <source>%1 turns a minute</source>
        <translation>%1 turnos por minuto</translation>
    </message>
    <message>
        <source>%1 shared looks a minute</source>
        <translation>%1 miradas compartidas por minuto</translation>
    </message>
    <message>
        <source>speed %1 cm/s</source>
        <translation>velocidad de %1 cm/s</translation>
    </message>
    <message>
        <source>mostly silence</source>
        <translation>silencio la mayor parte del tiempo</translation>
    </message>
</context>
<context>
    <name>murmr::ProblemsCard</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Cannot be analysed. %1</source>
        <translation>No se puede analizar. %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing needs doing.</source>
        <translation>No hay que hacer nada.</translation>
    </message>
    <message>
        <source>%1
Double-click to open its folder.</source>
        <translation>%1
Haga doble clic para abrir su carpeta.</translation>
    </message>
</context>
<context>
    <name>murmr::RunView</name>
    <message>
        <source>Computing… %1%</source>
        <translation>Calculando… %1%</translation>
    </message>
    <message>
        <source>The results appear here once the study is analysed.</source>
        <translation>Los resultados aparecerán aquí cuando se analice el estudio.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Calculando…</translation>
    </message>
</context>
<context>
    <name>murmr::RunsCard</name>
    <message>
        <source>The defaults</source>
        <translation>Los predeterminados</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Open now</source>
        <translation>Abierta</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Creada</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Save the model…</source>
        <translation>Guardar el modelo…</translation>
    </message>
    <message>
        <source>Apply a saved model…</source>
        <translation>Aplicar un modelo guardado…</translation>
    </message>
    <message>
        <source>Delete a run</source>
        <translation>Eliminar una ejecución</translation>
    </message>
    <message>
        <source>Delete run %1, with its model and the names of its patterns? This cannot be undone.</source>
        <translation>¿Eliminar la ejecución %1, con su modelo y los nombres de sus patrones? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>murmr::Selection</name>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Patterns were not computed</source>
        <translation>No se calcularon los patrones</translation>
    </message>
    <message>
        <source>Too little data for a pattern</source>
        <translation>Datos insuficientes para un patrón</translation>
    </message>
    <message>
        <source>%1, but unlike anything that the model has seen</source>
        <translation>%1, pero distinto de todo lo que ha visto el modelo</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>murmr::SessionCard</name>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Aspect of the session</source>
        <translation>Aspecto de la sesión</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Relojes</translation>
    </message>
    <message>
        <source>Head direction stands in for missing gaze</source>
        <translation>La dirección de la cabeza sustituye a la mirada cuando falta</translation>
    </message>
    <message>
        <source>Use head direction as gaze</source>
        <translation>Usar la dirección de la cabeza como mirada</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Inicio (s)</translation>
    </message>
    <message>
        <source>Start of the session</source>
        <translation>Inicio de la sesión</translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation>Fin (s)</translation>
    </message>
    <message>
        <source>End of the session</source>
        <translation>Fin de la sesión</translation>
    </message>
    <message>
        <source>On the clock of the recordings. Leave it empty to let the data decide.</source>
        <translation>Según el reloj de las grabaciones. Déjelo vacío para que lo determinen los datos.</translation>
    </message>
    <message>
        <source>Set a session&apos;s start or end</source>
        <translation>Fijar el inicio o el fin de una sesión</translation>
    </message>
</context>
<context>
    <name>murmr::SessionsCard</name>
    <message>
        <source>Blocked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Whether the analysis includes the session</source>
        <translation>Si el análisis incluye la sesión</translation>
    </message>
    <message>
        <source>Include or exclude a session</source>
        <translation>Incluir o excluir una sesión</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Double-click to rename</source>
        <translation>Doble clic para renombrar</translation>
    </message>
    <message>
        <source>Rename a session</source>
        <translation>Renombrar una sesión</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Double-click to set</source>
        <translation>Doble clic para definir</translation>
    </message>
    <message>
        <source>Set a condition</source>
        <translation>Definir una condición</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
</context>
<context>
    <name>murmr::SettingsCard</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Objects to ignore…</source>
        <translation>Objetos ignorados…</translation>
    </message>
    <message>
        <source>Window (s)</source>
        <translation>Ventana (s)</translation>
    </message>
    <message>
        <source>The length of each window</source>
        <translation>La duración de cada ventana</translation>
    </message>
    <message>
        <source>Shortest speech (s)</source>
        <translation>Habla mínima (s)</translation>
    </message>
    <message>
        <source>Shorter segments do not count</source>
        <translation>Los segmentos más cortos no cuentan</translation>
    </message>
    <message>
        <source>Stride (s)</source>
        <translation>Paso (s)</translation>
    </message>
    <message>
        <source>From the start of one window to the next</source>
        <translation>Del inicio de una ventana al de la siguiente</translation>
    </message>
    <message>
        <source>Shortest joint gaze (s)</source>
        <translation>Mirada conjunta mín. (s)</translation>
    </message>
    <message>
        <source>Shorter joint fixations do not count</source>
        <translation>Las fijaciones conjuntas más cortas no cuentan</translation>
    </message>
    <message>
        <source>Skip (s)</source>
        <translation>Omitir (s)</translation>
    </message>
    <message>
        <source>Left out at the start of each session</source>
        <translation>Se excluye al inicio de cada sesión</translation>
    </message>
    <message>
        <source>Near (m)</source>
        <translation>Cerca (m)</translation>
    </message>
    <message>
        <source>Up to this distance, two people are close</source>
        <translation>Hasta esta distancia, dos personas están cerca</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>A number, or auto to let the data decide</source>
        <translation>Un número, o auto para que lo determinen los datos</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same patterns</source>
        <translation>La misma semilla da los mismos patrones</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>default, auto, all, or a list of their names</source>
        <translation>default, auto, all o una lista de sus nombres</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>Cambiar un ajuste</translation>
    </message>
    <message>
        <source>Choose objects to ignore</source>
        <translation>Elegir los objetos ignorados</translation>
    </message>
</context>
<context>
    <name>murmr::SociogramCard</name>
    <message>
        <source>%1 %L2% (loading %L3)</source>
        <translation>%1 %L2% (carga %L3)</translation>
    </message>
    <message>
        <source>Time spent speaking, credited to every listener.</source>
        <translation>Tiempo de habla, atribuido a cada oyente.</translation>
    </message>
    <message>
        <source>Time spent looking at the same thing.</source>
        <translation>Tiempo mirando lo mismo.</translation>
    </message>
    <message>
        <source>Time spent within %L1 m of each other.</source>
        <translation>Tiempo a %L1 m o menos entre sí.</translation>
    </message>
    <message>
        <source>Time spent speaking while the listener looks at, or faces, the speaker.</source>
        <translation>Tiempo de habla mientras el oyente mira al hablante o está orientado hacia él.</translation>
    </message>
    <message>
        <source>Sociograms</source>
        <translation>Sociogramas</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>All channels side by side</source>
        <translation>Todos los canales, lado a lado</translation>
    </message>
    <message>
        <source>Thresholds and drawing</source>
        <translation>Umbrales y representación</translation>
    </message>
    <message>
        <source>A Matrix for Large Groups</source>
        <translation>Matriz para grupos grandes</translation>
    </message>
    <message>
        <source>Always a Graph</source>
        <translation>Siempre grafo</translation>
    </message>
    <message>
        <source>Always a Matrix</source>
        <translation>Siempre matriz</translation>
    </message>
    <message>
        <source>This session has no data for this channel.</source>
        <translation>Esta sesión no tiene datos de este canal.</translation>
    </message>
    <message>
        <source>From row to column  ·  ▲ high ▼ low centrality  ·  hatched: no data  ·  number: subgroup</source>
        <translation>De fila a columna  ·  centralidad ▲ alta ▼ baja  ·  rayado: sin datos  ·  número: subgrupo</translation>
    </message>
    <message>
        <source>Size: centrality, ▲ high ▼ low  ·  dashed: no data  ·  shaded: subgroup</source>
        <translation>Tamaño: centralidad, ▲ alta ▼ baja  ·  discontinuo: sin datos  ·  sombreado: subgrupo</translation>
    </message>
</context>
<context>
    <name>murmr::SociogramView</name>
    <message>
        <source>No data</source>
        <translation>Sin datos</translation>
    </message>
    <message>
        <source>No interaction</source>
        <translation>Sin interacción</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>No conexo</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>Sociogram</source>
        <translation>Sociograma</translation>
    </message>
    <message>
        <source>%1 of the session</source>
        <translation>%1 de la sesión</translation>
    </message>
    <message>
        <source>%1 of the window</source>
        <translation>%1 de la ventana</translation>
    </message>
    <message>
        <source>Whole session</source>
        <translation>Toda la sesión</translation>
    </message>
    <message>
        <source>Marked %1</source>
        <translation>Marcado %1</translation>
    </message>
    <message>
        <source>Window %1</source>
        <translation>Ventana %1</translation>
    </message>
    <message>
        <source>No stream covers this session&apos;s windows.</source>
        <translation>Ningún flujo cubre las ventanas de esta sesión.</translation>
    </message>
    <message>
        <source>= %1</source>
        <translation>= %1</translation>
    </message>
</context>
<context>
    <name>murmr::SoundButton</name>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Hear the Next Person</source>
        <translation>Oír a la siguiente persona</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Sin sonido</translation>
    </message>
    <message>
        <source>No sound was recorded in this session.</source>
        <translation>No se grabó sonido en esta sesión.</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silenciado</translation>
    </message>
    <message>
        <source>The sound is off. M turns it on.</source>
        <translation>El sonido está desactivado. M lo activa.</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Sin dispositivo</translation>
    </message>
    <message>
        <source>There is no sound device, so %1 is not heard.</source>
        <translation>No hay dispositivo de sonido, por lo que no se oye a %1.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañado</translation>
    </message>
    <message>
        <source>You hear %1. H goes to the next person, and M mutes.</source>
        <translation>Está oyendo a %1. H pasa a la siguiente persona y M silencia.</translation>
    </message>
    <message>
        <source>Follow the Selected Pair</source>
        <translation>Seguir a la pareja seleccionada</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
</context>
<context>
    <name>murmr::SpeakersDialog</name>
    <message>
        <source>The same in every session</source>
        <translation>Igual en todas las sesiones</translation>
    </message>
    <message>
        <source>Who is who?</source>
        <translation>¿Quién es quién?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>%1, in the session %2, has names that are none of its people. Say who each one is.</source>
        <translation>%1, en la sesión %2, tiene nombres que no corresponden a ninguna de sus personas. Indique quién es cada uno.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>(leave out)</source>
        <translation>(excluir)</translation>
    </message>
    <message>
        <source>What %1 holds</source>
        <translation>Qué contiene %1</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Habla</translation>
    </message>
    <message>
        <source>Gaze</source>
        <translation>Mirada</translation>
    </message>
</context>
<context>
    <name>murmr::StatisticView</name>
    <message>
        <source>This run has no patterns.</source>
        <translation>Esta ejecución no tiene patrones.</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Calcular</translation>
    </message>
    <message>
        <source>This one trains the paper&apos;s network, and takes a while.</source>
        <translation>Esto entrena la red del artículo y tarda un rato.</translation>
    </message>
</context>
<context>
    <name>murmr::StreamForm</name>
    <message>
        <source>Rays turn with the head</source>
        <translation>Los rayos giran con la cabeza</translation>
    </message>
    <message>
        <source>Kind of stream</source>
        <translation>Tipo de flujo</translation>
    </message>
    <message>
        <source>Holds</source>
        <extracomment>Before the choice of what a table holds, such as gaze.</extracomment>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>Of</source>
        <extracomment>Before the choice of whose data a table holds.</extracomment>
        <translation>De</translation>
    </message>
    <message>
        <source>the folder&apos;s person</source>
        <translation>la persona de la carpeta</translation>
    </message>
    <message>
        <source>Valid if</source>
        <translation>Válido si</translation>
    </message>
    <message>
        <source>true, yes or 1</source>
        <translation>true, yes o 1</translation>
    </message>
</context>
<context>
    <name>murmr::StudyMapCard</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Open the next</source>
        <translation>Abrir la siguiente</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lazo</translation>
    </message>
    <message>
        <source>Drag around points to mark them in all views. A drag with Shift does the same.</source>
        <translation>Rodee puntos arrastrando para marcarlos en todas las vistas. Arrastrar con Mayús hace lo mismo.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Color por</translation>
    </message>
    <message>
        <source>Colours of the map</source>
        <translation>Colores del mapa</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguna)</translation>
    </message>
    <message>
        <source>High for the pair</source>
        <translation>Alto para la pareja</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>Low for the pair</source>
        <translation>Bajo para la pareja</translation>
    </message>
    <message>
        <source>A point is one pair in one window. Drag to turn; double-click a point to open it in Explore.</source>
        <translation>Un punto es una pareja en una ventana. Arrastre para girar; haga doble clic en un punto para abrirlo en Explorar.</translation>
    </message>
    <message>
        <source>Marked windows: %1, from sessions: %2. %3% are “%4”.</source>
        <translation>Ventanas marcadas: %1; sesiones: %2. El %3% es «%4».</translation>
    </message>
</context>
<context>
    <name>murmr::Text</name>
    <message>
        <source>“%1” has no value.</source>
        <translation>«%1» no tiene valor.</translation>
    </message>
    <message>
        <source>Write KEY=VALUE.</source>
        <translation>Escriba KEY=VALUE.</translation>
    </message>
    <message>
        <source>Run the analysis, and store it as the current run</source>
        <translation>Ejecutar el análisis y guardarlo como ejecución actual</translation>
    </message>
    <message>
        <source>The project file</source>
        <translation>El archivo del proyecto</translation>
    </message>
    <message>
        <source>Stop after the sociograms and their metrics</source>
        <translation>Detenerse tras los sociogramas y sus métricas</translation>
    </message>
    <message>
        <source>Change and remember a setting: %1</source>
        <translation>Cambiar y recordar un ajuste: %1</translation>
    </message>
    <message>
        <source>Apply a saved model, with its settings, in place of training</source>
        <translation>Aplicar un modelo guardado, con sus ajustes, en lugar de entrenar</translation>
    </message>
    <message>
        <source>The most threads to use</source>
        <translation>El número máximo de hilos</translation>
    </message>
    <message>
        <source>Write the seconds per stage as JSON</source>
        <translation>Escribir los segundos de cada etapa en JSON</translation>
    </message>
    <message>
        <source>To take the pack&apos;s labels, add --replace.</source>
        <translation>Para usar las etiquetas del paquete, añada --replace.</translation>
    </message>
    <message>
        <source>“%1” has no share of the sample, and gets all of it.</source>
        <translation>«%1» no tiene asignada una parte de la muestra, así que la recibe entera.</translation>
    </message>
    <message>
        <source>Draw a validation sample</source>
        <translation>Extraer una muestra de validación</translation>
    </message>
    <message>
        <source>The number of windows</source>
        <translation>El número de ventanas</translation>
    </message>
    <message>
        <source>The same seed draws the same sample</source>
        <translation>La misma semilla extrae la misma muestra</translation>
    </message>
    <message>
        <source>Give this coder a share</source>
        <translation>Asignar una parte a este codificador</translation>
    </message>
    <message>
        <source>The percentage that two coders get</source>
        <translation>El porcentaje que se asigna a dos codificadores</translation>
    </message>
    <message>
        <source>Add labels from CSV, or merge a coder pack</source>
        <translation>Añadir etiquetas de un CSV o combinar un paquete de codificación</translation>
    </message>
    <message>
        <source>A pack, or a table of %1</source>
        <translation>Un paquete, o una tabla con %1</translation>
    </message>
    <message>
        <source>Let a pack&apos;s labels win in conflicts</source>
        <translation>Dar prioridad a las etiquetas del paquete en los conflictos</translation>
    </message>
    <message>
        <source>Write a coder&apos;s clips for coding on another computer</source>
        <translation>Guardar los clips de un codificador para codificarlos en otro equipo</translation>
    </message>
    <message>
        <source>Whose share of the sample</source>
        <translation>De quién es la parte de la muestra</translation>
    </message>
    <message>
        <source>The new .murmr-pack file</source>
        <translation>El nuevo archivo .murmr-pack</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>nota: %1</translation>
    </message>
    <message>
        <source>Write a simulated study, and its planted truth</source>
        <translation>Crear un estudio simulado y sus valores de referencia</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Una carpeta nueva o vacía</translation>
    </message>
    <message>
        <source>Sessions in the study</source>
        <translation>Sesiones del estudio</translation>
    </message>
    <message>
        <source>People in each session</source>
        <translation>Personas en cada sesión</translation>
    </message>
    <message>
        <source>The length of each session</source>
        <translation>La duración de cada sesión</translation>
    </message>
    <message>
        <source>Planted patterns; 1 is noise</source>
        <translation>Patrones introducidos; 1 es ruido</translation>
    </message>
    <message>
        <source>The share of lost pose and gaze</source>
        <translation>La proporción de pose y mirada perdidas</translation>
    </message>
    <message>
        <source>Log pose and gaze at this many Hz</source>
        <translation>Registrar pose y mirada a esta frecuencia, en Hz</translation>
    </message>
    <message>
        <source>Another seed gives another study</source>
        <translation>Otra semilla da otro estudio</translation>
    </message>
    <message>
        <source>Leave out sound and video</source>
        <translation>Excluir el sonido y el video</translation>
    </message>
    <message>
        <source>Wrote a simulated study to %1.</source>
        <translation>Se creó un estudio simulado en %1.</translation>
    </message>
    <message>
        <source>Write a table as CSV</source>
        <translation>Escribir una tabla en CSV</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <source>The file to write, in place of standard output</source>
        <translation>El archivo de destino, en lugar de la salida estándar</translation>
    </message>
    <message>
        <source>Add sessions to a project</source>
        <translation>Añadir sesiones a un proyecto</translation>
    </message>
    <message>
        <source>The project file, made if it is missing</source>
        <translation>El archivo del proyecto; se crea si no existe</translation>
    </message>
    <message>
        <source>Study folders or session folders</source>
        <translation>Carpetas de estudios o de sesiones</translation>
    </message>
    <message>
        <source>How to read an unknown table</source>
        <translation>Cómo leer una tabla desconocida</translation>
    </message>
    <message>
        <source>Read again the sessions that the project has</source>
        <translation>Volver a leer las sesiones que ya tiene el proyecto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s) imported.</source>
        <translation>
            <numerusform>%Ln sesión importada.</numerusform>
            <numerusform>%Ln sesiones importadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The language of messages and reports, in place of the system&apos;s</source>
        <translation>El idioma de los mensajes e informes, en lugar del idioma del sistema</translation>
    </message>
    <message>
        <source>MURMR shows how groups work together in mixed reality.</source>
        <translation>MURMR muestra cómo colaboran los grupos en realidad mixta.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>error: %1</translation>
    </message>
    <message>
        <source>Save the current model, for “analyze --model”</source>
        <translation>Guardar el modelo actual, para «analyze --model»</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>El archivo de destino</translation>
    </message>
    <message>
        <source>The file to write, ending in .pdf or .html</source>
        <translation>El archivo de destino, terminado en .pdf o .html</translation>
    </message>
    <message>
        <source>A title of your own</source>
        <translation>Un título propio</translation>
    </message>
    <message>
        <source>Notes for the first page</source>
        <translation>Notas para la primera página</translation>
    </message>
    <message>
        <source>The sections to leave out</source>
        <translation>Las secciones que se excluyen</translation>
    </message>
    <message>
        <source>Write a session&apos;s or the study&apos;s report</source>
        <translation>Crear el informe de una sesión o del estudio</translation>
    </message>
    <message>
        <source>The session, in place of the study</source>
        <translation>La sesión, en lugar del estudio</translation>
    </message>
    <message>
        <source>Write each session&apos;s report into the folder that -o names</source>
        <translation>Guardar el informe de cada sesión en la carpeta indicada con -o</translation>
    </message>
    <message>
        <source>Write the report of a session&apos;s folder, without a project</source>
        <translation>Crear el informe de la carpeta de una sesión, sin proyecto</translation>
    </message>
    <message>
        <source>The session&apos;s folder</source>
        <translation>La carpeta de la sesión</translation>
    </message>
    <message>
        <source>A saved model, in place of one in or beside the folder</source>
        <translation>Un modelo guardado, en lugar del que haya en la carpeta o junto a ella</translation>
    </message>
    <message>
        <source>Write tables, graphs, ELAN and RTTM files and figures</source>
        <translation>Exportar tablas, grafos, archivos ELAN y RTTM y figuras</translation>
    </message>
    <message>
        <source>The parts to write</source>
        <translation>Las partes que se exportan</translation>
    </message>
    <message>
        <source>Also write the tables that take long</source>
        <translation>Exportar también las tablas que tardan mucho</translation>
    </message>
    <message>
        <source>Replace the names of people and sessions, and leave out stills</source>
        <translation>Reemplazar los nombres de personas y sesiones, y excluir los fotogramas</translation>
    </message>
    <message>
        <source>The current run has no cluster %1.</source>
        <translation>La ejecución actual no tiene el clúster %1.</translation>
    </message>
    <message>
        <source>The table “profiles” lists them.</source>
        <translation>La tabla «profiles» los enumera.</translation>
    </message>
    <message>
        <source>List, reopen or delete runs, and name patterns</source>
        <translation>Listar, reabrir o eliminar ejecuciones, y nombrar patrones</translation>
    </message>
    <message>
        <source>Make this run the current one</source>
        <translation>Convertir esta ejecución en la actual</translation>
    </message>
    <message>
        <source>Delete this run</source>
        <translation>Eliminar esta ejecución</translation>
    </message>
    <message>
        <source>Name a cluster of the current run</source>
        <translation>Nombrar un clúster de la ejecución actual</translation>
    </message>
    <message>
        <source>Open the simulated study.</source>
        <translation>Abrir el estudio simulado.</translation>
    </message>
    <message>
        <source>A project, or folders of recordings.</source>
        <translation>Un proyecto, o carpetas de grabaciones.</translation>
    </message>
    <message>
        <source>Next Window</source>
        <translation>Ventana siguiente</translation>
    </message>
    <message>
        <source>Previous Window</source>
        <translation>Ventana anterior</translation>
    </message>
    <message>
        <source>Next Pair</source>
        <translation>Pareja siguiente</translation>
    </message>
    <message>
        <source>Previous Pair</source>
        <translation>Pareja anterior</translation>
    </message>
    <message>
        <source>Next Session</source>
        <translation>Sesión siguiente</translation>
    </message>
    <message>
        <source>Previous Session</source>
        <translation>Sesión anterior</translation>
    </message>
    <message>
        <source>Next Channel</source>
        <translation>Canal siguiente</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The sociograms, patterns and video appear here once the study is analysed.</source>
        <translation>Los sociogramas, los patrones y el video aparecerán aquí cuando se analice el estudio.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <extracomment>Keep the English word after your own, as in &quot;Sprache (Language)&quot;, so that everyone finds the way back.</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>The System&apos;s</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Runs and models</source>
        <translation>Ejecuciones y modelos</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>The current run does not have this pair.</source>
        <translation>La ejecución actual no tiene esta pareja.</translation>
    </message>
    <message>
        <source>Include the session and both people, and analyse again.</source>
        <translation>Incluya la sesión y a ambas personas, y analice de nuevo.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Desacuerdos</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Validar</translation>
    </message>
    <message>
        <source>Two sessions are named “%1”.</source>
        <translation>Dos sesiones se llaman «%1».</translation>
    </message>
    <message>
        <source>Rename one.</source>
        <translation>Cambie uno de los nombres.</translation>
    </message>
    <message>
        <source>Not analysed. %1</source>
        <translation>Sin analizar. %1</translation>
    </message>
    <message>
        <source>There is no fused graph, since no channel varies over the windows and pairs that all channels cover.</source>
        <translation>No hay grafo fusionado, pues ningún canal varía en las ventanas y parejas que cubren todos los canales.</translation>
    </message>
    <message>
        <source>The project has no session that can be analysed.</source>
        <translation>El proyecto no tiene ninguna sesión que se pueda analizar.</translation>
    </message>
    <message>
        <source>Import recordings, or include a session.</source>
        <translation>Importe grabaciones o incluya una sesión.</translation>
    </message>
    <message>
        <source>The session has fewer than two people.</source>
        <translation>La sesión tiene menos de dos personas.</translation>
    </message>
    <message>
        <source>Add a folder for each of the others, and import it again.</source>
        <translation>Añada una carpeta para cada una de las demás e impórtela de nuevo.</translation>
    </message>
    <message>
        <source>The session lasts %1 s, too short for a window of %2 s after the first %3 s.</source>
        <translation>La sesión dura %1 s, muy poco para una ventana de %2 s tras los primeros %3 s.</translation>
    </message>
    <message>
        <source>Set a smaller “window” or “skip”.</source>
        <translation>Reduzca «window» o «skip».</translation>
    </message>
    <message>
        <source>No pattern of this run matches the one that you named “%1”.</source>
        <translation>Ningún patrón de esta ejecución coincide con el que usted llamó «%1».</translation>
    </message>
    <message>
        <source>The name stays with the earlier run, and returns if its pattern does.</source>
        <translation>El nombre se conserva en la ejecución anterior y volverá si reaparece su patrón.</translation>
    </message>
    <message>
        <source>Another pattern is named “%1”.</source>
        <translation>Otro patrón ya se llama «%1».</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Elija otro nombre.</translation>
    </message>
    <message>
        <source>Another session, from another folder, is already named “%1”.</source>
        <translation>Otra sesión, de otra carpeta, ya se llama «%1».</translation>
    </message>
    <message>
        <source>Rename this folder. To have it replace a session of the project, import it alone with --replace.</source>
        <translation>Renombre esta carpeta. Para que reemplace una sesión del proyecto, impórtela sola con --replace.</translation>
    </message>
    <message>
        <source>The project already has this session.</source>
        <translation>El proyecto ya tiene esta sesión.</translation>
    </message>
    <message>
        <source>Its files have changed, and the project keeps the earlier ones.</source>
        <translation>Sus archivos cambiaron, y el proyecto conserva los anteriores.</translation>
    </message>
    <message>
        <source>Import it with --replace to take the new ones.</source>
        <translation>Impórtela con --replace para usar los nuevos.</translation>
    </message>
    <message>
        <source>The current run has no patterns, and so no model.</source>
        <translation>La ejecución actual no tiene patrones y, por tanto, tampoco modelo.</translation>
    </message>
    <message>
        <source>Run “murmr-cli analyze” without --only.</source>
        <translation>Ejecute «murmr-cli analyze» sin --only.</translation>
    </message>
    <message>
        <source>The model cannot be opened: %1.</source>
        <translation>No se puede abrir el modelo: %1.</translation>
    </message>
    <message>
        <source>Check its name.</source>
        <translation>Compruebe su nombre.</translation>
    </message>
    <message>
        <source>Cut the file to the session.</source>
        <translation>Recorte el archivo a la sesión.</translation>
    </message>
    <message>
        <source>The sound is entirely silent, so it gives neither speech nor a clock.</source>
        <translation>El sonido es solo silencio, por lo que no aporta habla ni reloj.</translation>
    </message>
    <message>
        <source>Check whether the microphone was muted.</source>
        <translation>Compruebe si el micrófono estaba silenciado.</translation>
    </message>
    <message>
        <source>Check its offset against the waveforms, and set it there or in session.json.</source>
        <translation>Compruebe su desfase con las formas de onda y ajústelo allí o en session.json.</translation>
    </message>
    <message>
        <source>The sound does not match that of any other file, so it was not moved.</source>
        <translation>El sonido no coincide con el de ningún otro archivo, por lo que no se desplazó.</translation>
    </message>
    <message>
        <source>The sound was lined up with some of the files, and does not match the rest.</source>
        <translation>El sonido se alineó con algunos archivos, pero no coincide con el resto.</translation>
    </message>
    <message>
        <source>Only part of the sound matches the other files, as when a recording was paused.</source>
        <translation>Solo una parte del sonido coincide con los demás archivos, como cuando se pausa una grabación.</translation>
    </message>
    <message>
        <source>Check the speech against the sound, or add a speech table.</source>
        <translation>Coteje el habla con el sonido o añada una tabla de habla.</translation>
    </message>
    <message>
        <source>With no other microphone to compare with, loudness alone told this person&apos;s speech from other voices.</source>
        <translation>Sin otro micrófono con el que comparar, el habla de esta persona se distinguió de otras voces solo por el volumen.</translation>
    </message>
    <message>
        <source>Only %1 of %2 people have a microphone to compare, so the others&apos; voices may count as theirs.</source>
        <translation>Solo %1 de %2 personas tienen un micrófono con el que comparar, así que las voces de las demás pueden contar como suyas.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Close other programs, or use fewer sessions.</source>
        <translation>Cierre otros programas o use menos sesiones.</translation>
    </message>
    <message>
        <source>MURMR has a fault: %1.</source>
        <translation>MURMR tiene un error: %1.</translation>
    </message>
    <message>
        <source>Please report it.</source>
        <translation>Por favor, notifíquelo.</translation>
    </message>
    <message>
        <source>Machine-translated from English</source>
        <translation>Traducción automática del inglés</translation>
    </message>
    <message>
        <source>Writing failed: %1.</source>
        <translation>Error al escribir: %1.</translation>
    </message>
    <message>
        <source>Check that the folder exists and has room, and that you may write there.</source>
        <translation>Compruebe que la carpeta existe, que hay espacio y que tiene permiso de escritura.</translation>
    </message>
    <message>
        <source>Simulating a study</source>
        <translation>Simulando un estudio</translation>
    </message>
    <message>
        <source>Reading recordings</source>
        <translation>Leyendo las grabaciones</translation>
    </message>
    <message>
        <source>Computing sociograms</source>
        <translation>Calculando los sociogramas</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>Calculando las características</translation>
    </message>
    <message>
        <source>Choosing the number of patterns</source>
        <translation>Eligiendo el número de patrones</translation>
    </message>
    <message>
        <source>Checking the patterns</source>
        <translation>Comprobando los patrones</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Trazando el mapa</translation>
    </message>
    <message>
        <source>Describing the patterns</source>
        <translation>Describiendo los patrones</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Some pattern has no labelled window.</source>
        <translation>Algún patrón no tiene ventanas etiquetadas.</translation>
    </message>
    <message>
        <source>It takes two coders.</source>
        <translation>Se necesitan dos codificadores.</translation>
    </message>
    <message>
        <source>Labels of “cannot tell”, which count as missing: %1.</source>
        <translation>Etiquetas «No se sabe», que cuentan como valores faltantes: %1.</translation>
    </message>
    <message>
        <source>Labels on windows without a prediction of this run, which count only between coders: %1.</source>
        <translation>Etiquetas de ventanas sin predicción de esta ejecución, que solo cuentan entre codificadores: %1.</translation>
    </message>
    <message>
        <source>Disagreements without a verdict, which the consensus leaves out: %1.</source>
        <translation>Desacuerdos sin veredicto, que el consenso excluye: %1.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Weighted accuracy</source>
        <translation>Exactitud ponderada</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation>κ de Cohen</translation>
    </message>
    <message>
        <source>Fleiss&apos; κ</source>
        <translation>κ de Fleiss</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α</source>
        <translation>α de Krippendorff</translation>
    </message>
    <message>
        <source>There are no labels yet.</source>
        <translation>Aún no hay etiquetas.</translation>
    </message>
    <message>
        <source>They have labelled no window in common.</source>
        <translation>No han etiquetado ninguna ventana en común.</translation>
    </message>
    <message>
        <source>They used one label throughout, so agreement cannot be told from chance.</source>
        <translation>Usaron siempre la misma etiqueta, por lo que el acuerdo no se distingue del azar.</translation>
    </message>
    <message>
        <source>No labelled window counts towards it.</source>
        <translation>Ninguna ventana etiquetada cuenta para esta medida.</translation>
    </message>
    <message>
        <source>Labels added: %1. Already there: %2.</source>
        <translation>Etiquetas añadidas: %1. Ya existentes: %2.</translation>
    </message>
    <message>
        <source>Replaced: %1.</source>
        <translation>Reemplazadas: %1.</translation>
    </message>
    <message>
        <source>In conflict, and left as they were: %1.</source>
        <translation>En conflicto y sin modificar: %1.</translation>
    </message>
    <message>
        <source>%1, by %2: the project has “%3”, and the file has “%4”.</source>
        <translation>%1, de %2: el proyecto tiene «%3» y el archivo, «%4».</translation>
    </message>
    <message>
        <source>%1, by %2: “%4” replaces “%3”.</source>
        <translation>%1, de %2: «%4» reemplaza a «%3».</translation>
    </message>
    <message>
        <source>The table has several columns “%1”.</source>
        <translation>La tabla tiene varias columnas «%1».</translation>
    </message>
    <message>
        <source>The table has no column “%1”.</source>
        <translation>La tabla no tiene la columna «%1».</translation>
    </message>
    <message>
        <source>Give it a header with the columns %1.</source>
        <translation>Añádale un encabezado con las columnas %1.</translation>
    </message>
    <message>
        <source>“%1” in the column “%2” is not a time.</source>
        <translation>«%1», en la columna «%2», no es un tiempo.</translation>
    </message>
    <message>
        <source>Write seconds of session time, such as 47 or 47.5.</source>
        <translation>Escriba segundos del tiempo de la sesión, como 47 o 47.5.</translation>
    </message>
    <message>
        <source>Rows without a label, which were passed over: %1.</source>
        <translation>Filas sin etiqueta, que se omitieron: %1.</translation>
    </message>
    <message>
        <source>The project has no session “%1”.</source>
        <translation>El proyecto no tiene la sesión «%1».</translation>
    </message>
    <message>
        <source>Write its name as the table “sessions” has it.</source>
        <translation>Escriba su nombre tal como figura en la tabla «sessions».</translation>
    </message>
    <message>
        <source>The session “%1” has no one named “%2”.</source>
        <translation>En la sesión «%1» nadie se llama «%2».</translation>
    </message>
    <message>
        <source>Write the pair as the table “windows” has it.</source>
        <translation>Escriba la pareja tal como figura en la tabla «windows».</translation>
    </message>
    <message>
        <source>“%1” stands for both people of the pair.</source>
        <translation>«%1» designa a las dos personas de la pareja.</translation>
    </message>
    <message>
        <source>Name two different people.</source>
        <translation>Indique dos personas distintas.</translation>
    </message>
    <message>
        <source>Write who gave the label in the column “coder”.</source>
        <translation>Escriba en la columna «coder» quién puso la etiqueta.</translation>
    </message>
    <message>
        <source>There are more coders than the limit of %1.</source>
        <translation>El número de codificadores supera el límite de %1.</translation>
    </message>
    <message>
        <source>Check that the column “coder” holds their names.</source>
        <translation>Compruebe que la columna «coder» contiene sus nombres.</translation>
    </message>
    <message>
        <source>There are more different labels than the limit of %1.</source>
        <translation>El número de etiquetas distintas supera el límite de %1.</translation>
    </message>
    <message>
        <source>Put free text into a column “comment”.</source>
        <translation>Ponga el texto libre en una columna «comment».</translation>
    </message>
    <message>
        <source>“%1” is no pattern&apos;s name, and becomes a code of its own.</source>
        <translation>«%1» no es el nombre de ningún patrón y pasa a ser un código aparte.</translation>
    </message>
    <message>
        <source>If it is misspelt, mend the file and add it again.</source>
        <translation>Si es una errata, corrija el archivo y añádalo de nuevo.</translation>
    </message>
    <message>
        <source>From %1 s to %2 s is no stretch of “%3”, which lasts %4 s.</source>
        <translation>De %1 s a %2 s no es un tramo de «%3», que dura %4 s.</translation>
    </message>
    <message>
        <source>Write the start and the end in seconds of session time.</source>
        <translation>Escriba el inicio y el fin en segundos del tiempo de la sesión.</translation>
    </message>
    <message>
        <source>Line %1 has another label of “%2” for the same window.</source>
        <translation>La línea %1 tiene otra etiqueta de «%2» para la misma ventana.</translation>
    </message>
    <message>
        <source>Keep one of the two.</source>
        <translation>Conserve una de las dos.</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Ninguno de estos</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>The coder has no name.</source>
        <translation>El codificador no tiene nombre.</translation>
    </message>
    <message>
        <source>“%1” has a meaning of its own in the results, and cannot name a coder.</source>
        <translation>«%1» tiene un significado propio en los resultados y no puede ser el nombre de un codificador.</translation>
    </message>
    <message>
        <source>This file exists, and may hold someone&apos;s labels.</source>
        <translation>Este archivo ya existe y puede contener etiquetas de alguien.</translation>
    </message>
    <message>
        <source>Choose another name for the pack.</source>
        <translation>Elija otro nombre para el paquete.</translation>
    </message>
    <message>
        <source>The pack cannot be written.</source>
        <translation>No se puede guardar el paquete.</translation>
    </message>
    <message>
        <source>Check that the folder exists, and that you may write there.</source>
        <translation>Compruebe que la carpeta existe y que tiene permiso de escritura.</translation>
    </message>
    <message>
        <source>The pack is not one of this project&apos;s.</source>
        <translation>El paquete no es de este proyecto.</translation>
    </message>
    <message>
        <source>Merge it into the project that wrote it.</source>
        <translation>Combínelo con el proyecto que lo creó.</translation>
    </message>
    <message>
        <source>The sample has only %1 windows, since all others overlap one of them.</source>
        <translation>La muestra solo tiene %1 ventanas, pues todas las demás se solapan con alguna de ellas.</translation>
    </message>
    <message>
        <source>“%1” is too rare for an even share, and has %2 of the windows.</source>
        <translation>«%1» es demasiado infrecuente para un reparto equitativo y tiene %2 de las ventanas.</translation>
    </message>
    <message>
        <source>Windows of the sample with neither video nor sound: %1.</source>
        <translation>Ventanas de la muestra sin video ni sonido: %1.</translation>
    </message>
    <message>
        <source>There are no patterns to draw a sample from.</source>
        <translation>No hay patrones de los que extraer una muestra.</translation>
    </message>
    <message>
        <source>Analyse the project in full first.</source>
        <translation>Haga primero un análisis completo del proyecto.</translation>
    </message>
    <message>
        <source>With %1 windows, the 95% interval of the accuracy spans at most ±%2 points. With %3 for each pattern, that of its precision spans at most ±%4.</source>
        <translation>Con %1 ventanas, el intervalo del 95% de la exactitud abarca como máximo ±%2 puntos. Con %3 por patrón, el de su precisión abarca como máximo ±%4.</translation>
    </message>
    <message>
        <source>Share the windows among fewer.</source>
        <translation>Reparta las ventanas entre menos codificadores.</translation>
    </message>
    <message>
        <source>There is no place to unpack the clips: %1.</source>
        <translation>No hay dónde extraer los clips: %1.</translation>
    </message>
    <message>
        <source>Free some space, and try again.</source>
        <translation>Libere espacio e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>There are no windows for “%1” to code.</source>
        <translation>«%1» no tiene ventanas que codificar.</translation>
    </message>
    <message>
        <source>Draw a sample that has some for every coder.</source>
        <translation>Extraiga una muestra con ventanas para todos los codificadores.</translation>
    </message>
    <message>
        <source>The sample needs this file, which is missing.</source>
        <translation>La muestra necesita este archivo, que no se encuentra.</translation>
    </message>
    <message>
        <source>Put it back, or locate it from its video in Explore.</source>
        <translation>Devuélvalo a su sitio o localícelo desde su video en Explorar.</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>No se puede escribir el archivo (%1).</translation>
    </message>
    <message>
        <source>Check that the disk has room, and that you may write there.</source>
        <translation>Compruebe que hay espacio en el disco y que tiene permiso de escritura.</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>No se puede crear la carpeta.</translation>
    </message>
    <message>
        <source>Choose a place where you may write.</source>
        <translation>Elija una ubicación con permiso de escritura.</translation>
    </message>
    <message>
        <source>This study is simulated. MURMR made all of it from seed %1, and no person was recorded.
truth.csv lists the planted phases in seconds, each with its mode of working.
No difference between the conditions was planted.
</source>
        <translation>Este estudio es simulado. MURMR lo generó por completo a partir de la semilla %1, y no se grabó a ninguna persona.
truth.csv enumera en segundos las fases introducidas, cada una con su modo de trabajo.
No se introdujo ninguna diferencia entre las condiciones.
</translation>
    </message>
    <message>
        <source>The number of sessions</source>
        <translation>El número de sesiones</translation>
    </message>
    <message>
        <source>The folder is not empty.</source>
        <translation>La carpeta no está vacía.</translation>
    </message>
    <message>
        <source>Choose a new or an empty folder.</source>
        <translation>Elija una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>%1 cannot be %2 in a simulation.</source>
        <translation>%1 no puede ser %2 en una simulación.</translation>
    </message>
    <message>
        <source>Give a value from %1 to %2.</source>
        <translation>Indique un valor de %1 a %2.</translation>
    </message>
    <message>
        <source>The number of people</source>
        <translation>El número de personas</translation>
    </message>
    <message>
        <source>The duration in seconds</source>
        <translation>La duración en segundos</translation>
    </message>
    <message>
        <source>The number of modes</source>
        <translation>El número de modos</translation>
    </message>
    <message>
        <source>The share of tracking loss</source>
        <translation>La proporción de pérdida de seguimiento</translation>
    </message>
    <message>
        <source>The sample rate</source>
        <translation>La frecuencia de muestreo</translation>
    </message>
    <message>
        <source>The folder has no people&apos;s folders, and was passed over.</source>
        <translation>La carpeta no contiene carpetas de personas y se omitió.</translation>
    </message>
    <message>
        <source>If it is a session, import it on its own.</source>
        <translation>Si es una sesión, impórtela por separado.</translation>
    </message>
    <message>
        <source>Choose the folder of a study or a session. A session has a folder for each person, with files such as speech.csv, gaze.csv, pose.csv or audio.wav.</source>
        <translation>Elija la carpeta de un estudio o de una sesión. Una sesión tiene una carpeta por persona, con archivos como speech.csv, gaze.csv, pose.csv o audio.wav.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>La carpeta no existe.</translation>
    </message>
    <message>
        <source>The folder holds no recordings.</source>
        <translation>La carpeta no contiene grabaciones.</translation>
    </message>
    <message>
        <source>This session has the same name as %1.</source>
        <translation>Esta sesión tiene el mismo nombre que %1.</translation>
    </message>
    <message>
        <source>Rename one of the folders.</source>
        <translation>Renombre una de las carpetas.</translation>
    </message>
    <message>
        <source>It has no ANNOTATION_DOCUMENT.</source>
        <translation>No tiene ANNOTATION_DOCUMENT.</translation>
    </message>
    <message>
        <source>This is not a whole ELAN file: %1</source>
        <translation>No es un archivo ELAN completo: %1</translation>
    </message>
    <message>
        <source>Save it again from ELAN.</source>
        <translation>Guárdelo de nuevo desde ELAN.</translation>
    </message>
    <message>
        <source>Annotations without a time were dropped: %1.</source>
        <translation>Se descartaron anotaciones sin tiempo: %1.</translation>
    </message>
    <message>
        <source>Its times are not in milliseconds.</source>
        <translation>Sus tiempos no están en milisegundos.</translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation>«%1» no es un tiempo.</translation>
    </message>
    <message>
        <source>“%1” is not a label.</source>
        <translation>«%1» no es una etiqueta.</translation>
    </message>
    <message>
        <source>Write the start, the end and the text, with tabs between them.</source>
        <translation>Escriba el inicio, el fin y el texto, separados por tabulaciones.</translation>
    </message>
    <message>
        <source>“%1” is not a line of RTTM.</source>
        <translation>«%1» no es una línea de RTTM.</translation>
    </message>
    <message>
        <source>Write it as: SPEAKER recording 1 start duration &lt;NA&gt; &lt;NA&gt; name &lt;NA&gt; &lt;NA&gt;</source>
        <translation>Escríbala así: SPEAKER grabación 1 inicio duración &lt;NA&gt; &lt;NA&gt; nombre &lt;NA&gt; &lt;NA&gt;</translation>
    </message>
    <message>
        <source>Of the file&apos;s %1 recordings, “%2” was read.</source>
        <translation>De las %1 grabaciones del archivo, se leyó «%2».</translation>
    </message>
    <message>
        <source>The file has several recordings, and none is named as this session is: %1.</source>
        <translation>El archivo tiene varias grabaciones y ninguna se llama como esta sesión: %1.</translation>
    </message>
    <message>
        <source>Name the one to read in session.json, as in {&quot;recording&quot;: &quot;%1&quot;}.</source>
        <translation>Indique en session.json cuál leer, por ejemplo {&quot;recording&quot;: &quot;%1&quot;}.</translation>
    </message>
    <message>
        <source>The file ends early or is no TextGrid from here on.</source>
        <translation>El archivo termina antes de tiempo o deja de ser un TextGrid a partir de aquí.</translation>
    </message>
    <message>
        <source>Save it again from Praat, as a text file.</source>
        <translation>Guárdelo de nuevo desde Praat, como archivo de texto.</translation>
    </message>
    <message>
        <source>The tier “%1” holds points, not intervals, and was passed over.</source>
        <translation>La capa «%1» contiene puntos, no intervalos, y se omitió.</translation>
    </message>
    <message>
        <source>Export the streams of speech, gaze and pose as CSV.</source>
        <translation>Exporte los flujos de habla, mirada y pose como CSV.</translation>
    </message>
    <message>
        <source>This is not an XDF file.</source>
        <translation>No es un archivo XDF.</translation>
    </message>
    <message>
        <source>The file is cut off or damaged; everything before that was kept.</source>
        <translation>El archivo está truncado o dañado; se conservó todo lo anterior.</translation>
    </message>
    <message>
        <source>Check that it was copied whole.</source>
        <translation>Compruebe que se copió entero.</translation>
    </message>
    <message>
        <source>The chunk that ends at byte %1 is damaged.</source>
        <translation>El bloque que termina en el byte %1 está dañado.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 streams, or of %2 MB of samples as text.</source>
        <translation>El archivo supera el límite de %1 flujos o de %2 MB de muestras como texto.</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Habla</translation>
    </message>
    <message>
        <source>Gaze on objects</source>
        <translation>Mirada en objetos</translation>
    </message>
    <message>
        <source>Gaze rays</source>
        <translation>Rayos de mirada</translation>
    </message>
    <message>
        <source>Head pose</source>
        <translation>Pose de la cabeza</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>as the header says</source>
        <translation>según el encabezado</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>milisegundos</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>microsegundos</translation>
    </message>
    <message>
        <source>nanoseconds</source>
        <translation>nanosegundos</translation>
    </message>
    <message>
        <source>.NET ticks</source>
        <translation>ticks de .NET</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutos</translation>
    </message>
    <message>
        <source>spreadsheet dates</source>
        <translation>fechas de hoja de cálculo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Válido</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Area of interest</source>
        <translation>Área de interés</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posición %1</translation>
    </message>
    <message>
        <source>Quaternion %1</source>
        <translation>Cuaternión %1</translation>
    </message>
    <message>
        <source>Euler angle about %1</source>
        <translation>Ángulo de Euler en %1</translation>
    </message>
    <message>
        <source>Origin %1</source>
        <translation>Origen %1</translation>
    </message>
    <message>
        <source>Direction %1</source>
        <translation>Dirección %1</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Guiñada</translation>
    </message>
    <message>
        <source>Yaw of the other eye</source>
        <translation>Guiñada del otro ojo</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Cabeceo</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Tamaño %1</translation>
    </message>
    <message>
        <source>Half size %1</source>
        <translation>Mitad del tamaño %1</translation>
    </message>
    <message>
        <source>Least %1</source>
        <translation>Mínimo de %1</translation>
    </message>
    <message>
        <source>Greatest %1</source>
        <translation>Máximo de %1</translation>
    </message>
    <message>
        <source>“%1” has no meaning at this place in a profile.</source>
        <translation>«%1» no tiene significado en este lugar de un perfil.</translation>
    </message>
    <message>
        <source>Write one of: %1.</source>
        <translation>Escriba una de estas opciones: %1.</translation>
    </message>
    <message>
        <source>The profile has no streams.</source>
        <translation>El perfil no tiene flujos.</translation>
    </message>
    <message>
        <source>List them under “streams”, each with its “kind” and “columns”.</source>
        <translation>Enumérelos en «streams», cada uno con su «kind» y sus «columns».</translation>
    </message>
    <message>
        <source>“%1” is none of the session&apos;s people, and was passed over.</source>
        <translation>«%1» no es ninguna de las personas de la sesión y se omitió.</translation>
    </message>
    <message>
        <source>Under “people”, write one of: %1.</source>
        <translation>En «people», escriba uno de estos nombres: %1.</translation>
    </message>
    <message>
        <source>The file was left out, as asked.</source>
        <translation>El archivo se excluyó, como se pidió.</translation>
    </message>
    <message>
        <source>The folder holds no one&apos;s speech, gaze, pose, sound or video.</source>
        <translation>La carpeta no contiene habla, mirada, pose, sonido ni video de nadie.</translation>
    </message>
    <message>
        <source>Give each person a folder with their files.</source>
        <translation>Cree para cada persona una carpeta con sus archivos.</translation>
    </message>
    <message>
        <source>It was passed over, as other files hold that stream.</source>
        <translation>Se omitió, pues otros archivos contienen ese flujo.</translation>
    </message>
    <message>
        <source>The file is no one person&apos;s, and was passed over.</source>
        <translation>El archivo no es de una persona concreta y se omitió.</translation>
    </message>
    <message>
        <source>If it is from a headset, move it to its wearer&apos;s folder.</source>
        <translation>Si procede de un visor, muévalo a la carpeta de quien lo llevaba.</translation>
    </message>
    <message>
        <source>The person has no stream.</source>
        <translation>La persona no tiene ningún flujo.</translation>
    </message>
    <message>
        <source>Add their files, or remove their folder.</source>
        <translation>Añada sus archivos o quite su carpeta.</translation>
    </message>
    <message>
        <source>The gaze rays turn with the head, and without its rotation they cannot be placed in the room.</source>
        <translation>Los rayos de mirada giran con la cabeza y, sin su rotación, no se pueden situar en la sala.</translation>
    </message>
    <message>
        <source>Add a pose table with the head&apos;s whole rotation, on the same clock.</source>
        <translation>Añada una tabla de pose con la rotación completa de la cabeza, con el mismo reloj.</translation>
    </message>
    <message>
        <source>The gaze rays start %1 m from the head, so the two are not in one space.</source>
        <translation>Los rayos de mirada parten a %1 m de la cabeza, por lo que no comparten el mismo espacio.</translation>
    </message>
    <message>
        <source>Log both in world space; as they stand, one of them is misplaced.</source>
        <translation>Registre ambos en coordenadas del mundo; tal como están, uno de ellos está mal situado.</translation>
    </message>
    <message>
        <source>No line names %1, who therefore counts as silent.</source>
        <translation>Ninguna línea nombra a %1, por lo que se considera que no habló.</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>No se puede leer la carpeta.</translation>
    </message>
    <message>
        <source>Check that it is there and that you may read it.</source>
        <translation>Compruebe que existe y que tiene permiso de lectura.</translation>
    </message>
    <message>
        <source>This file and “%1” hold the same stream of %2 for the same time.</source>
        <translation>Este archivo y «%1» contienen el mismo flujo de %2 para el mismo periodo.</translation>
    </message>
    <message>
        <source>If the clock restarted between them, add the time of the restart to the later file&apos;s times. Otherwise move one of them out of the session&apos;s folder.</source>
        <translation>Si el reloj se reinició entre ambos, sume el tiempo del reinicio a los tiempos del archivo posterior. Si no, saque uno de ellos de la carpeta de la sesión.</translation>
    </message>
    <message>
        <source>For %1, “%2” was read in place of this file.</source>
        <translation>Para %1, se leyó «%2» en lugar de este archivo.</translation>
    </message>
    <message>
        <source>To use this one, move the other out of the session&apos;s folder.</source>
        <translation>Para usar este, saque el otro de la carpeta de la sesión.</translation>
    </message>
    <message>
        <source>It was passed over.</source>
        <translation>Se omitió.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Stream “%1”: %2</source>
        <translation>Flujo «%1»: %2</translation>
    </message>
    <message>
        <source>These streams hold no speech, gaze or pose, and were passed over: %1.</source>
        <translation>Estos flujos no contienen habla, mirada ni pose, y se omitieron: %1.</translation>
    </message>
    <message>
        <source>“%1” is mapped to “%2”, who is not in this session.</source>
        <translation>«%1» está asignado a «%2», que no está en esta sesión.</translation>
    </message>
    <message>
        <source>Under “speakers”, choose one of: %1.</source>
        <translation>En «speakers», elija uno de estos nombres: %1.</translation>
    </message>
    <message>
        <source>The session has %1 people, more than the limit of %2.</source>
        <translation>La sesión tiene %1 personas y supera el límite de %2.</translation>
    </message>
    <message>
        <source>Split the group. If this is a study, give each session&apos;s people a folder each.</source>
        <translation>Divida el grupo. Si es un estudio, cree dentro de cada sesión una carpeta por persona.</translation>
    </message>
    <message>
        <source>Move what is no recording out of its folder.</source>
        <translation>Saque de su carpeta lo que no sea una grabación.</translation>
    </message>
    <message>
        <source>The spreadsheet was passed over.</source>
        <translation>Se omitió la hoja de cálculo.</translation>
    </message>
    <message>
        <source>If it holds a stream, save it as CSV.</source>
        <translation>Si contiene un flujo, guárdela como CSV.</translation>
    </message>
    <message>
        <source>%1 files that are no part of a recording were passed over, such as “%2”.</source>
        <translation>Se omitieron %1 archivos que no forman parte de una grabación, como «%2».</translation>
    </message>
    <message>
        <source>This is no part of a recording, and was passed over.</source>
        <translation>No forma parte de una grabación y se omitió.</translation>
    </message>
    <message>
        <source>It is not clear whose speech or gaze these tiers hold: %1.</source>
        <translation>No está claro de quién es el habla o la mirada de estas capas: %1.</translation>
    </message>
    <message>
        <source>It is not clear which people these speakers are: %1.</source>
        <translation>No está claro qué personas son estos hablantes: %1.</translation>
    </message>
    <message>
        <source>Map each in session.json, as in {&quot;speakers&quot;: {&quot;%1&quot;: {&quot;person&quot;: &quot;%2&quot;, &quot;stream&quot;: &quot;gaze&quot;}}}; the stream is speech or gaze, and null leaves a tier out.</source>
        <translation>Asigne cada una en session.json, por ejemplo {&quot;speakers&quot;: {&quot;%1&quot;: {&quot;person&quot;: &quot;%2&quot;, &quot;stream&quot;: &quot;gaze&quot;}}}; el flujo es speech o gaze, y null excluye una capa.</translation>
    </message>
    <message>
        <source>Map each in session.json, as in {&quot;speakers&quot;: {&quot;%1&quot;: &quot;%2&quot;}}; null leaves a speaker out.</source>
        <translation>Asigne cada uno en session.json, por ejemplo {&quot;speakers&quot;: {&quot;%1&quot;: &quot;%2&quot;}}; null excluye a un hablante.</translation>
    </message>
    <message>
        <source>The people are %1.</source>
        <translation>Las personas son %1.</translation>
    </message>
    <message>
        <source>The speaker “%1” has a value that cannot be used.</source>
        <translation>El hablante «%1» tiene un valor que no se puede usar.</translation>
    </message>
    <message>
        <source>Write a person&apos;s name, null, or {&quot;person&quot;: &quot;A&quot;, &quot;stream&quot;: &quot;gaze&quot;}.</source>
        <translation>Escriba el nombre de una persona, null o {&quot;person&quot;: &quot;A&quot;, &quot;stream&quot;: &quot;gaze&quot;}.</translation>
    </message>
    <message>
        <source>“speakers” does not map names to people.</source>
        <translation>«speakers» no asigna nombres a personas.</translation>
    </message>
    <message>
        <source>Write it as {&quot;SPEAKER_00&quot;: &quot;A&quot;}.</source>
        <translation>Escríbalo así: {&quot;SPEAKER_00&quot;: &quot;A&quot;}.</translation>
    </message>
    <message>
        <source>The file is empty, and was passed over.</source>
        <translation>El archivo está vacío y se omitió.</translation>
    </message>
    <message>
        <source>If it should hold a stream, copy or export it again.</source>
        <translation>Si debería contener un flujo, cópielo o expórtelo de nuevo.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 speakers or tiers.</source>
        <translation>El archivo supera el límite de %1 hablantes o capas.</translation>
    </message>
    <message>
        <source>Keep those of this session.</source>
        <translation>Conserve los de esta sesión.</translation>
    </message>
    <message>
        <source>As seconds, a typical row would last %1 and the last would end at %2.</source>
        <translation>En segundos, una fila típica duraría %1 y la última terminaría en %2.</translation>
    </message>
    <message>
        <source>Rows that do not end after they start were dropped: %1.</source>
        <translation>Se descartaron filas que no terminan después de empezar: %1.</translation>
    </message>
    <message>
        <source>If they matter, correct their times.</source>
        <translation>Si son importantes, corrija sus tiempos.</translation>
    </message>
    <message>
        <source>The file names more than the limit of %1 objects.</source>
        <translation>El archivo supera el límite de %1 nombres de objetos.</translation>
    </message>
    <message>
        <source>Check that the column holds names, not places or serial numbers.</source>
        <translation>Compruebe que la columna contiene nombres, no posiciones ni números de serie.</translation>
    </message>
    <message>
        <source>Every row has the same time.</source>
        <translation>Todas las filas tienen el mismo tiempo.</translation>
    </message>
    <message>
        <source>A spreadsheet rounds long time stamps when it saves them; use the file as the headset wrote it.</source>
        <translation>Las hojas de cálculo redondean las marcas de tiempo largas al guardarlas; use el archivo tal como lo escribió el visor.</translation>
    </message>
    <message>
        <source>As seconds, the samples would be %1 s apart and span %2 hours.</source>
        <translation>En segundos, las muestras estarían separadas %1 s y abarcarían %2 horas.</translation>
    </message>
    <message>
        <source>As read, the samples would be only %1 s apart.</source>
        <translation>Tal como se leen, las muestras estarían separadas solo %1 s.</translation>
    </message>
    <message>
        <source>The times are whole seconds, so the samples of each second were spread over it.</source>
        <translation>Los tiempos son segundos enteros, así que las muestras de cada segundo se repartieron a lo largo de él.</translation>
    </message>
    <message>
        <source>Log fractions of a second if you can.</source>
        <translation>Si puede, registre fracciones de segundo.</translation>
    </message>
    <message>
        <source>The unit of the positions is unclear. As metres, they would lie at a height of %1 m and spread over %2 m.</source>
        <translation>La unidad de las posiciones no está clara. En metros, estarían a %1 m de altura y se extenderían %2 m.</translation>
    </message>
    <message>
        <source>End the columns&apos; names in their unit, as in x_mm (m, cm or mm), or give a profile with a “length_unit”.</source>
        <translation>Termine los nombres de las columnas con su unidad, como en x_mm (m, cm o mm), o indique un perfil con «length_unit».</translation>
    </message>
    <message>
        <source>The table has no valid sample, so its stream is missing.</source>
        <translation>La tabla no tiene ninguna muestra válida, por lo que falta su flujo.</translation>
    </message>
    <message>
        <source>Check that tracking was on, and that the file was copied whole.</source>
        <translation>Compruebe que el seguimiento estaba activado y que el archivo se copió entero.</translation>
    </message>
    <message>
        <source>Samples without tracking count as gaps: %1.</source>
        <translation>Las muestras sin seguimiento cuentan como huecos: %1.</translation>
    </message>
    <message>
        <source>Jumps in time of over a minute are gaps: %1. The longest is %2 s, after %3 s.</source>
        <translation>Los saltos de tiempo de más de un minuto son huecos: %1. El más largo dura %2 s, a partir de %3 s.</translation>
    </message>
    <message>
        <source>Rows that repeat a time stamp were averaged: %1.</source>
        <translation>Se promediaron filas que repiten una marca de tiempo: %1.</translation>
    </message>
    <message>
        <source>Rows stamped before the row above them were sorted in: %1.</source>
        <translation>Se reordenaron filas con una marca de tiempo anterior a la de la fila previa: %1.</translation>
    </message>
    <message>
        <source>The clock restarts here: the time falls from %1 s to %2 s.</source>
        <translation>El reloj se reinicia aquí: el tiempo baja de %1 s a %2 s.</translation>
    </message>
    <message>
        <source>Align the rows from here on by adding the time of the restart to them, or move them to a session of their own.</source>
        <translation>Alinee las filas a partir de aquí sumándoles el tiempo del reinicio, o muévalas a una sesión aparte.</translation>
    </message>
    <message>
        <source>The unit of the times is unclear.</source>
        <translation>La unidad de los tiempos no está clara.</translation>
    </message>
    <message>
        <source>End the columns&apos; names in their unit, as in time_ms (s, ms, us, ns or ticks), or give a profile with a “time_unit”.</source>
        <translation>Termine los nombres de las columnas con su unidad, como en time_ms (s, ms, us, ns o ticks), o indique un perfil con «time_unit».</translation>
    </message>
    <message>
        <source>Labels of pauses or noises, such as (.) or [laughs], are no speech: %1.</source>
        <translation>Las etiquetas de pausas o ruidos, como (.) o [laughs], no son habla: %1.</translation>
    </message>
    <message>
        <source>%1: %2 entries over %3, from %4 s</source>
        <translation>%1: %2 entradas a lo largo de %3, desde %4 s</translation>
    </message>
    <message>
        <source>Objects: %1</source>
        <translation>Objetos: %1</translation>
    </message>
    <message>
        <source>Two of the profile&apos;s axes lie along one line.</source>
        <translation>Dos de los ejes del perfil están sobre la misma recta.</translation>
    </message>
    <message>
        <source>Choose one of right and left, one of up and down, and one of forward and back.</source>
        <translation>Elija uno entre derecha e izquierda (right, left), uno entre arriba y abajo (up, down) y uno entre adelante y atrás (forward, back).</translation>
    </message>
    <message>
        <source>The head&apos;s rotation was left out: its angles are so small that they may be radians, or a quaternion without its w.</source>
        <translation>Se excluyó la rotación de la cabeza: sus ángulos son tan pequeños que podrían ser radianes, o un cuaternión sin su w.</translation>
    </message>
    <message>
        <source>End the columns&apos; names in their unit, as in yaw_deg or yaw_rad.</source>
        <translation>Termine los nombres de las columnas con su unidad, como en yaw_deg o yaw_rad.</translation>
    </message>
    <message>
        <source>The head&apos;s rotation was left out: its quaternion has no w.</source>
        <translation>Se excluyó la rotación de la cabeza: su cuaternión no tiene w.</translation>
    </message>
    <message>
        <source>Log all four of its parts.</source>
        <translation>Registre sus cuatro componentes.</translation>
    </message>
    <message>
        <source>The head&apos;s rotation was left out: by the profile the head would mostly lie on its side.</source>
        <translation>Se excluyó la rotación de la cabeza: según el perfil, la cabeza estaría casi siempre de lado.</translation>
    </message>
    <message>
        <source>For this model of headset, give a profile with its “face_forward” and “face_up”.</source>
        <translation>Para este modelo de visor, indique un perfil con sus «face_forward» y «face_up».</translation>
    </message>
    <message>
        <source>Several columns are called “%1”.</source>
        <translation>Varias columnas se llaman «%1».</translation>
    </message>
    <message>
        <source>Rename those that should not be read.</source>
        <translation>Renombre las que no deban leerse.</translation>
    </message>
    <message>
        <source>The times are dates only as %1, and were read so.</source>
        <translation>Los tiempos solo son fechas si se leen como %1, y así se leyeron.</translation>
    </message>
    <message>
        <source>“%1” in the column “%2” cannot be read as a number.</source>
        <translation>«%1», en la columna «%2», no se puede leer como número.</translation>
    </message>
    <message>
        <source>Write it as in 1234.5, without thousands separators, or leave the cell empty.</source>
        <translation>Escríbalo como 1234.5, sin separadores de miles, o deje la celda vacía.</translation>
    </message>
    <message>
        <source>“%1” is too large to be a time.</source>
        <translation>«%1» es demasiado grande para ser un tiempo.</translation>
    </message>
    <message>
        <source>The date “%1” may have its day or its month first.</source>
        <translation>En la fecha «%1» puede ir primero el día o el mes.</translation>
    </message>
    <message>
        <source>Give a profile with a “day_order”, or write dates as in 2021-06-03.</source>
        <translation>Indique un perfil con «day_order» o escriba las fechas como 2021-06-03.</translation>
    </message>
    <message>
        <source>“%1” in the column “%2” cannot be read as a time.</source>
        <translation>«%1», en la columna «%2», no se puede leer como tiempo.</translation>
    </message>
    <message>
        <source>Write it as in 1234.5 without thousands separators, 20:34.5 or 2021-06-03 20:10:02.5.</source>
        <translation>Escríbalo como 1234.5 sin separadores de miles, 20:34.5 o 2021-06-03 20:10:02.5.</translation>
    </message>
    <message>
        <source>It is unclear whether “%1” in the column “%2” means valid.</source>
        <translation>No está claro si «%1», en la columna «%2», significa válido.</translation>
    </message>
    <message>
        <source>Write 1 or 0, or give a profile with “valid_values”.</source>
        <translation>Escriba 1 o 0, o indique un perfil con «valid_values».</translation>
    </message>
    <message>
        <source>The shape “%1” is unknown.</source>
        <translation>No se reconoce la forma «%1».</translation>
    </message>
    <message>
        <source>Write box or sphere.</source>
        <translation>Escriba box o sphere.</translation>
    </message>
    <message>
        <source>Rows without an object&apos;s name were dropped: %1.</source>
        <translation>Se descartaron filas sin nombre de objeto: %1.</translation>
    </message>
    <message>
        <source>Rows without a place or a size hide their object until its next row: %1.</source>
        <translation>Las filas sin posición o sin tamaño ocultan su objeto hasta la siguiente fila de este: %1.</translation>
    </message>
    <message>
        <source>Keep those that people may look at together.</source>
        <translation>Conserve los que las personas puedan mirar juntas.</translation>
    </message>
    <message>
        <source>As seconds, an object would still move at %1.</source>
        <translation>En segundos, un objeto seguiría moviéndose en %1.</translation>
    </message>
    <message>
        <source>This %1 table places gaze in the wearer&apos;s camera image, with neither objects nor a head pose, so it cannot be compared between people.</source>
        <translation>Esta tabla de %1 sitúa la mirada en la imagen de la cámara del usuario, sin objetos ni pose de la cabeza, por lo que no se puede comparar entre personas.</translation>
    </message>
    <message>
        <source>Export the gaze on named areas as time,object.</source>
        <translation>Exporte la mirada sobre áreas con nombre como time,object.</translation>
    </message>
    <message>
        <source>This %1 table does not name its surface, and can hold several recordings at once.</source>
        <translation>Esta tabla de %1 no nombra su superficie y puede contener varias grabaciones a la vez.</translation>
    </message>
    <message>
        <source>Save each recording&apos;s rows as time,object, with the surface&apos;s name where gaze is on it.</source>
        <translation>Guarde las filas de cada grabación como time,object, con el nombre de la superficie cuando la mirada esté sobre ella.</translation>
    </message>
    <message>
        <source>This %1 table has starts and stops in rows of their own.</source>
        <translation>Esta tabla de %1 tiene los inicios y los finales en filas separadas.</translation>
    </message>
    <message>
        <source>Export the aggregated events instead.</source>
        <translation>Exporte en su lugar los eventos agregados.</translation>
    </message>
    <message>
        <source>This %1 table has an origin of its own, which drifts.</source>
        <translation>Esta tabla de %1 tiene un origen propio, que sufre deriva.</translation>
    </message>
    <message>
        <source>Use the closed-loop trajectory instead.</source>
        <translation>Use en su lugar la trayectoria de lazo cerrado (closed-loop).</translation>
    </message>
    <message>
        <source>The table looks like a stream (%1), but its layout is unknown.</source>
        <translation>La tabla parece un flujo (%1), pero no se reconoce su formato.</translation>
    </message>
    <message>
        <source>Map its columns in the app, give a profile with --profile, or move it out of the session&apos;s folder.</source>
        <translation>Asigne sus columnas en la aplicación, indique un perfil con --profile o sáquela de la carpeta de la sesión.</translation>
    </message>
    <message>
        <source>The file holds no speech, gaze or pose, and was passed over.</source>
        <translation>El archivo no contiene habla, mirada ni pose, y se omitió.</translation>
    </message>
    <message>
        <source>Rows without a time were dropped: %1.</source>
        <translation>Se descartaron filas sin tiempo: %1.</translation>
    </message>
    <message>
        <source>If they matter, fill it in.</source>
        <translation>Si son importantes, complételo.</translation>
    </message>
    <message>
        <source>No row has all of its times.</source>
        <translation>Ninguna fila tiene todos sus tiempos.</translation>
    </message>
    <message>
        <source>Fill them in, or export the table again.</source>
        <translation>Complételos o exporte la tabla de nuevo.</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>La tabla no tiene filas.</translation>
    </message>
    <message>
        <source>If that is a failed export, remove the file, so that the stream counts as missing rather than as nothing happening.</source>
        <translation>Si es una exportación fallida, quite el archivo para que el flujo cuente como faltante y no como ausencia de actividad.</translation>
    </message>
    <message>
        <source>By its name the table tracks something else, and was passed over.</source>
        <translation>Por su nombre, la tabla registra otra cosa, y se omitió.</translation>
    </message>
    <message>
        <source>If it is the head&apos;s track, call it pose.csv.</source>
        <translation>Si es la trayectoria de la cabeza, llámela pose.csv.</translation>
    </message>
    <message>
        <source>The table lacks the columns: %1.</source>
        <translation>A la tabla le faltan las columnas: %1.</translation>
    </message>
    <message>
        <source>The table has no header.</source>
        <translation>La tabla no tiene encabezado.</translation>
    </message>
    <message>
        <source>The columns are not enough for the stream, or are not the stream that the file is named for.</source>
        <translation>Las columnas no bastan para el flujo, o no son del flujo que indica el nombre del archivo.</translation>
    </message>
    <message>
        <source>Name the columns in the first row, map them in the app, or give a profile with --profile.</source>
        <translation>Nombre las columnas en la primera fila, asígnelas en la aplicación o indique un perfil con --profile.</translation>
    </message>
    <message>
        <source>A quotation mark is opened here and never closed.</source>
        <translation>Aquí se abren unas comillas que nunca se cierran.</translation>
    </message>
    <message>
        <source>Close it, or remove it.</source>
        <translation>Ciérrelas o quítelas.</translation>
    </message>
    <message>
        <source>The row has %1 fields, but the header names %2 columns.</source>
        <translation>La fila tiene %1 campos, pero el encabezado nombra %2 columnas.</translation>
    </message>
    <message>
        <source>If numbers have decimal commas, as Unity writes them on a German or French system, they cannot be told from separators: log with CultureInfo.InvariantCulture, or separate fields with semicolons. Names with commas need quotation marks.</source>
        <translation>Si los números llevan coma decimal, como los escribe Unity en un sistema en alemán o francés, las comas no se distinguen de los separadores: registre con CultureInfo.InvariantCulture o separe los campos con punto y coma. Los nombres con comas deben ir entre comillas.</translation>
    </message>
    <message>
        <source>Name every column, and put quotation marks around names that hold the separator.</source>
        <translation>Nombre todas las columnas y ponga entre comillas los nombres que contengan el separador.</translation>
    </message>
    <message>
        <source>Split the session, or keep fewer samples a second.</source>
        <translation>Divida la sesión o conserve menos muestras por segundo.</translation>
    </message>
    <message>
        <source>Rows of totals were left out: %1.</source>
        <translation>Se excluyeron filas de totales: %1.</translation>
    </message>
    <message>
        <source>The row has more than the limit of %1 columns.</source>
        <translation>La fila supera el límite de %1 columnas.</translation>
    </message>
    <message>
        <source>Leave out the columns that are not needed.</source>
        <translation>Quite las columnas innecesarias.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>No es JSON válido: %1.</translation>
    </message>
    <message>
        <source>JSON has straight double quotes, decimal points, no comments, and no comma after a last item.</source>
        <translation>JSON usa comillas dobles rectas y punto decimal, y no admite comentarios ni coma tras el último elemento.</translation>
    </message>
    <message>
        <source>The file holds a list, not keys with values.</source>
        <translation>El archivo contiene una lista, no claves con valores.</translation>
    </message>
    <message>
        <source>Put its content between { and }.</source>
        <translation>Ponga su contenido entre { y }.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>No se puede abrir el archivo: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>El archivo supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>Split it, or leave out what is not needed.</source>
        <translation>Divídalo o quite lo innecesario.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MB.</source>
        <translation>La línea supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>Check that the file is text, with one row on each line.</source>
        <translation>Compruebe que el archivo es de texto, con una fila por línea.</translation>
    </message>
    <message>
        <source>The file cannot be read to its end: %1.</source>
        <translation>No se puede leer el archivo hasta el final: %1.</translation>
    </message>
    <message>
        <source>Copy it again from where it came.</source>
        <translation>Cópielo de nuevo desde su origen.</translation>
    </message>
    <message>
        <source>The name “%1” is not in UTF-8.</source>
        <translation>El nombre «%1» no está en UTF-8.</translation>
    </message>
    <message>
        <source>Save the file again as UTF-8; a spreadsheet calls that “CSV UTF-8”.</source>
        <translation>Guarde de nuevo el archivo como UTF-8; en una hoja de cálculo se llama «CSV UTF-8».</translation>
    </message>
    <message>
        <source>The last line is cut off, and was left out.</source>
        <translation>La última línea está truncada y se excluyó.</translation>
    </message>
    <message>
        <source>Everything before it was kept; check that the file was copied whole.</source>
        <translation>Se conservó todo lo anterior; compruebe que el archivo se copió entero.</translation>
    </message>
    <message>
        <source>The video has no frame with a time stamp.</source>
        <translation>El video no tiene ningún fotograma con marca de tiempo.</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>No se puede abrir el archivo.</translation>
    </message>
    <message>
        <source>Check that it is still there, and that you may read it.</source>
        <translation>Compruebe que sigue ahí y que tiene permiso de lectura.</translation>
    </message>
    <message>
        <source>The file cannot be read as sound or video (%1).</source>
        <translation>No se puede leer el archivo como sonido ni como video (%1).</translation>
    </message>
    <message>
        <source>Copy it from the device again, or convert it to MP4 or WAV.</source>
        <translation>Cópielo de nuevo desde el dispositivo o conviértalo a MP4 o WAV.</translation>
    </message>
    <message>
        <source>The file has neither sound nor video.</source>
        <translation>El archivo no tiene sonido ni video.</translation>
    </message>
    <message>
        <source>Check that the end of the session is not missing.</source>
        <translation>Compruebe que no falta el final de la sesión.</translation>
    </message>
    <message>
        <source>The file breaks off at %1 of %2. Everything before that is kept.</source>
        <translation>El archivo se interrumpe en %1 de %2. Se conserva todo lo anterior.</translation>
    </message>
    <message>
        <source>The WAV header was never finished. All %1 of sound in the file is kept.</source>
        <translation>El encabezado WAV quedó sin terminar. Se conserva todo el sonido del archivo (%1).</translation>
    </message>
    <message>
        <source>The file has no picture.</source>
        <translation>El archivo no tiene imagen.</translation>
    </message>
    <message>
        <source>The file has no sound.</source>
        <translation>El archivo no tiene sonido.</translation>
    </message>
    <message>
        <source>The file cannot be decoded (%1).</source>
        <translation>No se puede decodificar el archivo (%1).</translation>
    </message>
    <message>
        <source>This is not a MURMR project.</source>
        <translation>No es un proyecto de MURMR.</translation>
    </message>
    <message>
        <source>Name a project file, which comes before the recordings on the command line.</source>
        <translation>Indique un archivo de proyecto; en la línea de comandos va antes de las grabaciones.</translation>
    </message>
    <message>
        <source>The project is damaged.</source>
        <translation>El proyecto está dañado.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or import the recordings into a new one.</source>
        <translation>Restáurelo desde una copia de seguridad o importe las grabaciones en uno nuevo.</translation>
    </message>
    <message>
        <source>Try again once it has finished.</source>
        <translation>Inténtelo de nuevo cuando haya terminado.</translation>
    </message>
    <message>
        <source>Copy it to a place where you may write.</source>
        <translation>Cópielo a una ubicación con permiso de escritura.</translation>
    </message>
    <message>
        <source>Check that it is a file in an existing folder, and that you may write there.</source>
        <translation>Compruebe que es un archivo de una carpeta existente y que tiene permiso de escritura.</translation>
    </message>
    <message>
        <source>A stream or a result is larger than the 1 GB that a project takes in one piece.</source>
        <translation>Un flujo o un resultado supera el máximo de 1 GB que un proyecto admite en un solo bloque.</translation>
    </message>
    <message>
        <source>Split the session, log at a lower rate, or use a longer stride.</source>
        <translation>Divida la sesión, registre con menor frecuencia o use un paso más largo.</translation>
    </message>
    <message>
        <source>There is no such project.</source>
        <translation>El proyecto no existe.</translation>
    </message>
    <message>
        <source>Check the name, or make it with “murmr-cli import”.</source>
        <translation>Compruebe el nombre o créelo con «murmr-cli import».</translation>
    </message>
    <message>
        <source>A newer MURMR saved this project.</source>
        <translation>Este proyecto se guardó con una versión más reciente de MURMR.</translation>
    </message>
    <message>
        <source>Update MURMR to open it.</source>
        <translation>Actualice MURMR para abrirlo.</translation>
    </message>
    <message>
        <source>The coder pack is damaged.</source>
        <translation>El paquete de codificación está dañado.</translation>
    </message>
    <message>
        <source>Ask for it to be sent again.</source>
        <translation>Pida que se lo envíen de nuevo.</translation>
    </message>
    <message>
        <source>This is not a coder pack.</source>
        <translation>No es un paquete de codificación.</translation>
    </message>
    <message>
        <source>Choose a file that ends in .murmr-pack.</source>
        <translation>Elija un archivo terminado en .murmr-pack.</translation>
    </message>
    <message>
        <source>A newer MURMR wrote this pack.</source>
        <translation>Este paquete se creó con una versión más reciente de MURMR.</translation>
    </message>
    <message>
        <source>This file is a project or another database, and would be lost.</source>
        <translation>Este archivo es un proyecto u otra base de datos, y se perdería.</translation>
    </message>
    <message>
        <source>Choose another name for the output.</source>
        <translation>Elija otro nombre para la salida.</translation>
    </message>
    <message>
        <source>Look in the folder of this session and person.</source>
        <translation>Busque en la carpeta de esta sesión y esta persona.</translation>
    </message>
    <message>
        <source>This file belongs to another person or session.</source>
        <translation>Este archivo pertenece a otra persona u otra sesión.</translation>
    </message>
    <message>
        <source>This file lasts %1 s, and the missing one %2 s.</source>
        <translation>Este archivo dura %1 s y el que falta, %2 s.</translation>
    </message>
    <message>
        <source>There is no run %1.</source>
        <translation>No existe la ejecución %1.</translation>
    </message>
    <message>
        <source>“murmr-cli runs” lists them.</source>
        <translation>«murmr-cli runs» las enumera.</translation>
    </message>
    <message>
        <source>Head direction stands in for gaze.</source>
        <translation>La dirección de la cabeza sustituye a la mirada.</translation>
    </message>
    <message>
        <source>The headsets may not share an origin.</source>
        <translation>Puede que los visores no compartan el origen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s) analysed.</source>
        <translation>
            <numerusform>%Ln sesión analizada.</numerusform>
            <numerusform>%Ln sesiones analizadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s) in %L1 windows.</source>
        <translation>
            <numerusform>%Ln patrón en %L1 ventanas.</numerusform>
            <numerusform>%Ln patrones en %L1 ventanas.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not an object.</source>
        <translation>«%1» no es un objeto.</translation>
    </message>
    <message>
        <source>Write it as {&quot;key&quot;: value}.</source>
        <translation>Escríbalo así: {&quot;clave&quot;: valor}.</translation>
    </message>
    <message>
        <source>Write text in double quotes.</source>
        <translation>Escriba el texto entre comillas dobles.</translation>
    </message>
    <message>
        <source>Write true or false, without quotes.</source>
        <translation>Escriba true o false, sin comillas.</translation>
    </message>
    <message>
        <source>Write a number within ±%1, without quotes.</source>
        <translation>Escriba un número dentro de ±%1, sin comillas.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown, and was passed over.</source>
        <translation>La clave «%1» es desconocida y se omitió.</translation>
    </message>
    <message>
        <source>If it should have an effect, check its spelling in the manual.</source>
        <translation>Si debería tener efecto, compruebe en el manual cómo se escribe.</translation>
    </message>
    <message>
        <source>“%1” has a value that cannot be used.</source>
        <translation>«%1» tiene un valor que no se puede usar.</translation>
    </message>
    <message>
        <source>The tables do not count from 0, so sound and video are taken to start with them.</source>
        <translation>Las tablas no cuentan desde 0, así que se supone que el sonido y el video empiezan con ellas.</translation>
    </message>
    <message>
        <source>If they are out of step, set the files&apos; offsets in the Study workspace.</source>
        <translation>Si no están sincronizados, ajuste los desfases de los archivos en el espacio de trabajo Estudio.</translation>
    </message>
    <message>
        <source>Several tracks start at (0, 0, 0), so the headsets may not share an origin, and proximity may be wrong.</source>
        <translation>Varias trayectorias empiezan en (0, 0, 0), así que puede que los visores no compartan el origen y que la proximidad sea errónea.</translation>
    </message>
    <message>
        <source>Give each person a spatial transform, in the Study workspace or in session.json.</source>
        <translation>Asigne a cada persona una transformación espacial, en el espacio de trabajo Estudio o en session.json.</translation>
    </message>
    <message>
        <source>Two people are named “%1”.</source>
        <translation>Dos personas se llaman «%1».</translation>
    </message>
    <message>
        <source>%1&apos;s sound</source>
        <translation>sonido de %1</translation>
    </message>
    <message>
        <source>%1&apos;s speech</source>
        <translation>habla de %1</translation>
    </message>
    <message>
        <source>%1&apos;s gaze</source>
        <translation>mirada de %1</translation>
    </message>
    <message>
        <source>%1&apos;s pose</source>
        <translation>pose de %1</translation>
    </message>
    <message>
        <source>Stray samples, first at %1 s, lie over ten minutes from all other data and were left out: %2.</source>
        <translation>Se excluyeron muestras aisladas, la primera en %1 s, que distan más de diez minutos del resto de los datos: %2.</translation>
    </message>
    <message>
        <source>If they belong to the session, set its start and end by hand.</source>
        <translation>Si pertenecen a la sesión, fije a mano su inicio y su fin.</translation>
    </message>
    <message>
        <source>The streams are on different clocks. From %1 s: %2. From %3 s: %4.</source>
        <translation>Los flujos usan relojes distintos. Desde %1 s: %2. Desde %3 s: %4.</translation>
    </message>
    <message>
        <source>Align them with an offset per person, in the Study workspace or in session.json: {&quot;people&quot;: {&quot;NAME&quot;: {&quot;offset&quot;: SECONDS}}}.</source>
        <translation>Alinéelos con un desfase por persona, en el espacio de trabajo Estudio o en session.json: {&quot;people&quot;: {&quot;NOMBRE&quot;: {&quot;offset&quot;: SEGUNDOS}}}.</translation>
    </message>
    <message>
        <source>The session has no speech, gaze or pose between its start and its end.</source>
        <translation>La sesión no tiene habla, mirada ni pose entre su inicio y su fin.</translation>
    </message>
    <message>
        <source>Add the recordings, or clear a start or an end that was set by hand.</source>
        <translation>Añada las grabaciones, o borre el inicio o el fin fijados a mano.</translation>
    </message>
    <message>
        <source>The session runs from %1 s to %2 s, and the limit is 24 hours.</source>
        <translation>La sesión va de %1 s a %2 s, y el límite es de 24 horas.</translation>
    </message>
    <message>
        <source>Check the unit of its times, or set its start and end by hand.</source>
        <translation>Compruebe la unidad de sus tiempos o fije a mano su inicio y su fin.</translation>
    </message>
    <message>
        <source>Give a whole number of seconds from %1 to %2.</source>
        <translation>Indique un número entero de segundos, de %1 a %2.</translation>
    </message>
    <message>
        <source>Give seconds from 0 to 600, with a decimal point.</source>
        <translation>Indique segundos de 0 a 600, con punto decimal.</translation>
    </message>
    <message>
        <source>Give a list with commas between its items.</source>
        <translation>Indique una lista con los elementos separados por comas.</translation>
    </message>
    <message>
        <source>Give metres from 0 to 100, with a decimal point.</source>
        <translation>Indique metros de 0 a 100, con punto decimal.</translation>
    </message>
    <message>
        <source>Give auto, or a whole number from %1 to %2.</source>
        <translation>Indique auto o un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>Give a whole number from 0.</source>
        <translation>Indique un número entero a partir de 0.</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>No existe el ajuste «%1».</translation>
    </message>
    <message>
        <source>Use one of %1.</source>
        <translation>Use una de estas opciones: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a value for %2.</source>
        <translation>«%1» no es un valor válido para %2.</translation>
    </message>
    <message>
        <source>ELAN cannot link a file that starts after the session does.</source>
        <translation>ELAN no puede vincular un archivo que empieza después que la sesión.</translation>
    </message>
    <message>
        <source>The table “%1” takes long, and was left out.</source>
        <translation>La tabla «%1» tarda mucho y se excluyó.</translation>
    </message>
    <message>
        <source>Export it on its own.</source>
        <translation>Expórtela por separado.</translation>
    </message>
    <message>
        <source>The table “%1” was left out. %2</source>
        <translation>Se excluyó la tabla «%1». %2</translation>
    </message>
    <message>
        <source>This exists, and may hold someone&apos;s work.</source>
        <translation>Ya existe y puede contener el trabajo de alguien.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder.</source>
        <translation>Elija una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>No se puede crear la carpeta.</translation>
    </message>
    <message>
        <source>Check that the folder above it exists, and that you may write there.</source>
        <translation>Compruebe que la carpeta superior existe y que tiene permiso de escritura.</translation>
    </message>
    <message>
        <source>No sample has been drawn.</source>
        <translation>No se ha extraído ninguna muestra.</translation>
    </message>
    <message>
        <source>Run “murmr-cli sample” first.</source>
        <translation>Ejecute primero «murmr-cli sample».</translation>
    </message>
    <message>
        <source>%1 is undefined. %2</source>
        <translation>%1: valor no definido. %2</translation>
    </message>
    <message>
        <source>This folder holds %1 sessions, and a debrief is about one.</source>
        <translation>Esta carpeta contiene %1 sesiones, y una puesta en común trata de una sola.</translation>
    </message>
    <message>
        <source>Choose one of the folders in it.</source>
        <translation>Elija una de las carpetas que contiene.</translation>
    </message>
    <message>
        <source>The patterns are those of the model “%1”.</source>
        <translation>Los patrones son los del modelo «%1».</translation>
    </message>
    <message>
        <source>The patterns are those of the open project.</source>
        <translation>Los patrones son los del proyecto abierto.</translation>
    </message>
    <message>
        <source>There is no saved model, so the patterns were found in this session alone.</source>
        <translation>No hay un modelo guardado, así que los patrones se hallaron solo a partir de esta sesión.</translation>
    </message>
    <message>
        <source>Shared attention went to %1 most often (%2 over the session), and above all here.</source>
        <translation>La atención compartida se centró sobre todo en %1 (%2 en toda la sesión), especialmente aquí.</translation>
    </message>
    <message>
        <source>%1 and %2 shared their attention most here. Over the session it came to %3, more than for any other pair.</source>
        <translation>Aquí es donde %1 y %2 más compartieron la atención. En toda la sesión sumaron %3, más que ninguna otra pareja.</translation>
    </message>
    <message>
        <source>%1 and %2 shared their attention most here. Over the session it came to %3.</source>
        <translation>Aquí es donde %1 y %2 más compartieron la atención. En toda la sesión sumaron %3.</translation>
    </message>
    <message>
        <source>Around %1, two of you were attending to the same things. How did you agree on where to look?</source>
        <translation>En torno a %1, dos de ustedes atendían a las mismas cosas. ¿Cómo acordaron dónde mirar?</translation>
    </message>
    <message>
        <source>The recording shows next to no time in which two people attended to the same thing.</source>
        <translation>La grabación apenas muestra momentos en que dos personas atendieran a lo mismo.</translation>
    </message>
    <message>
        <source>The group as a whole shared its attention most.</source>
        <translation>El momento de mayor atención compartida del grupo en conjunto.</translation>
    </message>
    <message>
        <source>%1 and %2 were close together most here. Over the session it came to %3, more than for any other pair.</source>
        <translation>Aquí es donde %1 y %2 pasaron más tiempo cerca. En toda la sesión sumaron %3, más que ninguna otra pareja.</translation>
    </message>
    <message>
        <source>%1 and %2 were close together most here. Over the session it came to %3.</source>
        <translation>Aquí es donde %1 y %2 pasaron más tiempo cerca. En toda la sesión sumaron %3.</translation>
    </message>
    <message>
        <source>Around %1, two of you were side by side. What brought you together?</source>
        <translation>En torno a %1, dos de ustedes estaban lado a lado. ¿Qué los llevó a acercarse?</translation>
    </message>
    <message>
        <source>In the recorded positions, no two people came within %1 m of each other.</source>
        <translation>En las posiciones registradas, nadie se acercó a %1 m o menos de otra persona.</translation>
    </message>
    <message>
        <source>The group was most spread out, %1 m apart on average.</source>
        <translation>El grupo estuvo más disperso que nunca, a %1 m de distancia media.</translation>
    </message>
    <message>
        <source>Around %1 you were farthest apart. How did you keep track of each other&apos;s work?</source>
        <translation>En torno a %1 fue cuando más se alejaron. ¿Cómo se mantuvieron al tanto del trabajo de los demás?</translation>
    </message>
    <message>
        <source>The group was closest together, %1 m apart on average.</source>
        <translation>El grupo estuvo más junto que nunca, a %1 m de distancia media.</translation>
    </message>
    <message>
        <source>The group worked in parts: %1.</source>
        <translation>El grupo trabajó dividido: %1.</translation>
    </message>
    <message>
        <source>From %1 you worked in smaller groups. Was that planned, and how did you bring the results together?</source>
        <translation>A partir de %1 trabajaron en grupos más pequeños. ¿Estaba previsto? ¿Cómo reunieron los resultados?</translation>
    </message>
    <message>
        <source>Speech was not recorded, so nothing here says who spoke.</source>
        <translation>No se registró el habla, así que aquí nada indica quién habló.</translation>
    </message>
    <message>
        <source>Speech is partly or wholly missing for %1.</source>
        <translation>El habla falta total o parcialmente para %1.</translation>
    </message>
    <message>
        <source>Gaze was not recorded, so nothing here says what people attended to.</source>
        <translation>No se registró la mirada, así que aquí nada indica a qué atendieron las personas.</translation>
    </message>
    <message>
        <source>Gaze is partly or wholly missing for %1.</source>
        <translation>La mirada falta total o parcialmente para %1.</translation>
    </message>
    <message>
        <source>Positions were not recorded, so nothing here says who was near whom.</source>
        <translation>No se registraron las posiciones, así que aquí nada indica quién estuvo cerca de quién.</translation>
    </message>
    <message>
        <source>Positions are partly or wholly missing for %1.</source>
        <translation>Las posiciones faltan total o parcialmente para %1.</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>This session is simulated: these are not real people.</source>
        <translation>Esta sesión es simulada: no son personas reales.</translation>
    </message>
    <message>
        <source>Attention was estimated from where heads pointed, not from the eyes.</source>
        <translation>La atención se estimó a partir de la orientación de la cabeza, no de los ojos.</translation>
    </message>
    <message>
        <source>The headsets may not share an origin, so distances between people may mean nothing, and no finding rests on them.</source>
        <translation>Puede que los visores no compartan el origen, así que las distancias entre personas podrían no significar nada y ningún hallazgo se basa en ellas.</translation>
    </message>
    <message>
        <source>Who took part how much</source>
        <translation>Cuánto participó cada persona</translation>
    </message>
    <message>
        <source>Each person&apos;s part of the recorded speaking time. Speaking is only one way to take part.</source>
        <translation>La parte de cada persona en el tiempo de habla registrado. Hablar es solo una forma de participar.</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>sin registro</translation>
    </message>
    <message>
        <source>How much of the time each person attended to the same thing as another, on average over the others.</source>
        <translation>Qué parte del tiempo atendió cada persona a lo mismo que otra, en promedio sobre las demás.</translation>
    </message>
    <message>
        <source>How much of the time each person was close to another, on average over the others.</source>
        <translation>Qué parte del tiempo estuvo cada persona cerca de otra, en promedio sobre las demás.</translation>
    </message>
    <message>
        <source>Who worked with whom</source>
        <translation>Quién trabajó con quién</translation>
    </message>
    <message>
        <source>speech</source>
        <translation>habla</translation>
    </message>
    <message>
        <source>shared attention</source>
        <translation>atención compartida</translation>
    </message>
    <message>
        <source>time close together</source>
        <translation>tiempo de cercanía</translation>
    </message>
    <message>
        <source>The stronger the link, the more %1, taken together.</source>
        <translation>Cuanto más fuerte es el vínculo, más %1, en conjunto.</translation>
    </message>
    <message>
        <source>The stronger the link, the longer the two attended to the same things.</source>
        <translation>Cuanto más fuerte es el vínculo, más tiempo atendieron ambos a lo mismo.</translation>
    </message>
    <message>
        <source>The stronger the link, the longer the two were close together.</source>
        <translation>Cuanto más fuerte es el vínculo, más tiempo estuvieron cerca.</translation>
    </message>
    <message>
        <source>The stronger the link, the longer the person spoke. Speech alone does not show to whom.</source>
        <translation>Cuanto más fuerte es el vínculo, más tiempo habló la persona. El habla por sí sola no indica a quién.</translation>
    </message>
    <message>
        <source>Shading or numbers mark subgroups.</source>
        <translation>El sombreado o los números señalan subgrupos.</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>The data shows no clear change over the session.</source>
        <translation>Los datos no muestran un cambio claro a lo largo de la sesión.</translation>
    </message>
    <message>
        <source>This report describes what the headsets measured. It does not rate anyone, or the quality of the work.</source>
        <translation>Este informe describe lo que midieron los visores. No evalúa a nadie ni la calidad del trabajo.</translation>
    </message>
    <message>
        <source>What stood out</source>
        <translation>Lo más destacado</translation>
    </message>
    <message>
        <source>Notes on the timeline</source>
        <translation>Notas en la línea de tiempo</translation>
    </message>
    <message>
        <source>Some stills are missing, since a video has moved or is damaged.</source>
        <translation>Faltan algunos fotogramas, porque un video se movió o está dañado.</translation>
    </message>
    <message>
        <source>%1&apos;s view at %2</source>
        <translation>Vista de %1 en %2</translation>
    </message>
    <message>
        <source>Who with whom</source>
        <translation>Quién con quién</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Each pair</source>
        <translation>Cada pareja</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Momentos clave</translation>
    </message>
    <message>
        <source>Questions for the debrief</source>
        <translation>Preguntas para la puesta en común</translation>
    </message>
    <message>
        <source>How complete the data was</source>
        <translation>Cobertura de los datos</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Estructura</translation>
    </message>
    <message>
        <source>Structure against patterns</source>
        <translation>Estructura frente a patrones</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>The name does not say which format to save.</source>
        <translation>El nombre no indica en qué formato guardar.</translation>
    </message>
    <message>
        <source>End it in .pdf or .html.</source>
        <translation>Termínelo en .pdf o .html.</translation>
    </message>
    <message>
        <source>The part of MURMR that draws reports failed: %1</source>
        <translation>Falló el componente de MURMR que genera los informes: %1</translation>
    </message>
    <message>
        <source>Build or install MURMR again.</source>
        <translation>Compile o instale MURMR de nuevo.</translation>
    </message>
    <message>
        <source>What mattered in this session that the headsets could not have measured?</source>
        <translation>¿Qué fue importante en esta sesión que los visores no pudieran medir?</translation>
    </message>
    <message>
        <source>What would you keep next time, and what would you try differently?</source>
        <translation>¿Qué mantendrían la próxima vez y qué harían de otra manera?</translation>
    </message>
    <message>
        <source>There was too little data to find patterns of working together.</source>
        <translation>No hubo datos suficientes para hallar patrones de colaboración.</translation>
    </message>
    <message>
        <source>For %1 of the time, the pairs were unlike anything that the saved model knows, so its patterns may not fit.</source>
        <translation>Durante el %1 del tiempo, las parejas no se parecieron a nada que conozca el modelo guardado, así que sus patrones pueden no ser adecuados.</translation>
    </message>
    <message>
        <source>The project has changed since this analysis.</source>
        <translation>El proyecto ha cambiado desde este análisis.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation>%1 personas</translation>
    </message>
    <message>
        <source>Session report: %1</source>
        <translation>Informe de la sesión: %1</translation>
    </message>
    <message>
        <source>Each picture shows one kind of contact over the whole session, on a scale of its own. A wider line or a darker cell means more of it. Dashes or hatching mean no data. Shading, or a number on the diagonal, marks people who formed a subgroup.</source>
        <translation>Cada imagen muestra un tipo de contacto durante toda la sesión, con su propia escala. Una línea más gruesa o una celda más oscura indica más contacto. El trazo discontinuo o el rayado indican que no hay datos. El sombreado, o un número en la diagonal, señala a quienes formaron un subgrupo.</translation>
    </message>
    <message>
        <source>Hatching means no data.</source>
        <translation>El rayado indica que no hay datos.</translation>
    </message>
    <message>
        <source>Each colour is a way of working that recurs in the data, found by the program.</source>
        <translation>Cada color es una forma de trabajar que se repite en los datos, hallada por el programa.</translation>
    </message>
    <message>
        <source>Who spoke when</source>
        <translation>Quién habló y cuándo</translation>
    </message>
    <message>
        <source>When pairs attended to the same thing</source>
        <translation>Cuándo atendieron las parejas a lo mismo</translation>
    </message>
    <message>
        <source>How each pair worked</source>
        <translation>Cómo trabajó cada pareja</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Spoke right after each other</source>
        <translation>Hablaron uno tras otro</translation>
    </message>
    <message>
        <source>%L1 ×</source>
        <translation>%L1 ×</translation>
    </message>
    <message>
        <source>Shared attention</source>
        <translation>Atención compartida</translation>
    </message>
    <message>
        <source>Close together</source>
        <translation>Cercanía</translation>
    </message>
    <message>
        <source>Mean distance (m)</source>
        <translation>Distancia media (m)</translation>
    </message>
    <message>
        <source>Commonest pattern</source>
        <translation>Patrón más común</translation>
    </message>
    <message>
        <source>Gaze</source>
        <translation>Mirada</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>How much of %1 each recording covers. A dash means that there is none. Missing data is never counted as silence or as distance.</source>
        <translation>Qué parte del periodo %1 cubre cada grabación. Un guion indica que no la hay. Los datos faltantes nunca cuentan como silencio ni como distancia.</translation>
    </message>
    <message>
        <source>The Study workspace lists the rest.</source>
        <translation>El espacio de trabajo Estudio muestra el resto.</translation>
    </message>
    <message>
        <source>Remarks on the recordings</source>
        <translation>Observaciones sobre las grabaciones</translation>
    </message>
    <message>
        <source>The project has not been analysed.</source>
        <translation>El proyecto no se ha analizado.</translation>
    </message>
    <message>
        <source>Run “murmr-cli analyze” first.</source>
        <translation>Ejecute primero «murmr-cli analyze».</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Elija entre: %1.</translation>
    </message>
    <message>
        <source>The current run has no session “%1”.</source>
        <translation>La ejecución actual no tiene la sesión «%1».</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Speaking time was shared about evenly, from %1 to %2 each.</source>
        <translation>El tiempo de habla se repartió casi por igual, entre el %1 y el %2 por persona.</translation>
    </message>
    <message>
        <source>%1 spoke most, and %2 least.</source>
        <translation>Quien más habló fue %1, y quien menos, %2.</translation>
    </message>
    <message>
        <source>This counts only those whose speech was recorded.</source>
        <translation>Solo se cuenta a las personas cuya habla se registró.</translation>
    </message>
    <message>
        <source>Did the way you shared the talking suit the task? Was there something that you did not get to say?</source>
        <translation>¿Fue adecuada para la tarea la forma en que se repartieron la palabra? ¿Hubo algo que no llegaron a decir?</translation>
    </message>
    <message>
        <source>The quickest exchange: the speaker changed %1 times in %2.</source>
        <translation>El intercambio más rápido: hubo %1 cambios de hablante en %2.</translation>
    </message>
    <message>
        <source>At %1 the talk went back and forth quickly. What were you working out?</source>
        <translation>En %1 se alternaron la palabra con rapidez. ¿Qué estaban resolviendo?</translation>
    </message>
    <message>
        <source>%1 had the longest turn at speaking, %2.</source>
        <translation>%1 tuvo el turno de palabra más largo: %2.</translation>
    </message>
    <message>
        <source>From %1 one person spoke for a while. What did the others take from it?</source>
        <translation>A partir de %1, una persona habló durante un rato. ¿Con qué se quedaron los demás?</translation>
    </message>
    <message>
        <source>The longest time without speech lasted %1.</source>
        <translation>El periodo más largo sin habla duró %1.</translation>
    </message>
    <message>
        <source>From %1 no one spoke for a while. What were you each doing?</source>
        <translation>A partir de %1, nadie habló durante un rato. ¿Qué hacía cada uno de ustedes?</translation>
    </message>
    <message>
        <source>The recordings were analysed with MURMR %1. The first %2 s of each session were left out, and the rest was cut into windows of %3 s, one every %4 s.</source>
        <translation>Las grabaciones se analizaron con MURMR %1. Se excluyeron los primeros %2 s de cada sesión y el resto se dividió en ventanas de %3 s, una cada %4 s.</translation>
    </message>
    <message>
        <source>Conversation graphs credit each speech segment of at least %1 s to every other member.</source>
        <translation>Los grafos de conversación atribuyen cada segmento de habla de al menos %1 s a todos los demás miembros.</translation>
    </message>
    <message>
        <source>Attention graphs add up overlaps of at least %1 s in two people&apos;s gaze on one object.</source>
        <translation>Los grafos de atención suman las coincidencias de al menos %1 s de la mirada de dos personas sobre un mismo objeto.</translation>
    </message>
    <message>
        <source>Objects with these words in their names were ignored: %1.</source>
        <translation>Se ignoraron los objetos con estas palabras en su nombre: %1.</translation>
    </message>
    <message>
        <source>Proximity graphs count the seconds in which two heads were within %L1 m.</source>
        <translation>Los grafos de proximidad cuentan los segundos en que dos cabezas estuvieron a %L1 m o menos.</translation>
    </message>
    <message>
        <source>The channels were fused per session, weighted by the absolute loadings of their first principal component.</source>
        <translation>Los canales se fusionaron por sesión, ponderados por las cargas absolutas de su primer componente principal.</translation>
    </message>
    <message>
        <source>Each pair was described every second by these features, z-scored per pair: %1.</source>
        <translation>Cada pareja se describió segundo a segundo con estas características, en puntuaciones z por pareja: %1.</translation>
    </message>
    <message>
        <source>A saved convolutional and recurrent autoencoder assigned the windows to its %1 patterns, without further training.</source>
        <translation>Un autocodificador convolucional y recurrente guardado asignó las ventanas a sus %1 patrones, sin entrenamiento adicional.</translation>
    </message>
    <message>
        <source>The number of patterns was set to %1.</source>
        <translation>El número de patrones se fijó en %1.</translation>
    </message>
    <message>
        <source>The number of patterns, %1, was chosen from the data.</source>
        <translation>El número de patrones, %1, se eligió a partir de los datos.</translation>
    </message>
    <message>
        <source>The silhouette of the window summaries was %1, against %2 for shuffled streams.</source>
        <translation>La silueta de los resúmenes de las ventanas fue de %1, frente a %2 con los flujos permutados.</translation>
    </message>
    <message>
        <source>Restarts of k-means agreed with a mean adjusted Rand index of %1.</source>
        <translation>Los reinicios de k-medias concordaron con un índice de Rand ajustado medio de %1.</translation>
    </message>
    <message>
        <source>The structure was judged weak.</source>
        <translation>La estructura se consideró débil.</translation>
    </message>
    <message>
        <source>Predicted (rows) and labelled (columns)</source>
        <translation>Predicho (filas) y etiquetado (columnas)</translation>
    </message>
    <message>
        <source>Confusion matrix: %1</source>
        <translation>Matriz de confusión: %1</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95%</translation>
    </message>
    <message>
        <source>All coders</source>
        <translation>Todos los codificadores</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>The consensus covers only the windows that were agreed on or adjudicated.</source>
        <translation>El consenso solo abarca las ventanas con acuerdo o con veredicto.</translation>
    </message>
    <message>
        <source>The table “agreement” has the values for each pattern, and “confusion” every matrix.</source>
        <translation>La tabla «agreement» tiene los valores de cada patrón, y «confusion», todas las matrices.</translation>
    </message>
    <message>
        <source>These labels are compared with an earlier run, not with the patterns above.</source>
        <translation>Estas etiquetas se comparan con una ejecución anterior, no con los patrones de arriba.</translation>
    </message>
    <message>
        <source>Eigenvector centrality</source>
        <translation>Centralidad de vector propio</translation>
    </message>
    <message>
        <source>all sessions</source>
        <translation>todas las sesiones</translation>
    </message>
    <message>
        <source>%1 of %2 sessions</source>
        <translation>%1 de %2 sesiones</translation>
    </message>
    <message>
        <source>The data is simulated in %1.</source>
        <translation>Los datos son simulados en %1.</translation>
    </message>
    <message>
        <source>Speech is missing in %1.</source>
        <translation>Falta el habla en %1.</translation>
    </message>
    <message>
        <source>Gaze is missing in %1.</source>
        <translation>Falta la mirada en %1.</translation>
    </message>
    <message>
        <source>Positions are missing in %1.</source>
        <translation>Faltan las posiciones en %1.</translation>
    </message>
    <message>
        <source>Head direction stands in for gaze in %1.</source>
        <translation>La dirección de la cabeza sustituye a la mirada en %1.</translation>
    </message>
    <message>
        <source>The headsets may not share an origin in %1.</source>
        <translation>Puede que los visores no compartan el origen en %1.</translation>
    </message>
    <message>
        <source>Sessions that were excluded or could not be analysed: %1.</source>
        <translation>Sesiones excluidas o que no se pudieron analizar: %1.</translation>
    </message>
    <message>
        <source>Only the structure was analysed, so there are no patterns.</source>
        <translation>Solo se analizó la estructura, por lo que no hay patrones.</translation>
    </message>
    <message>
        <source>Figures and tables are numbered as in the paper that describes the method. The measures are proxies for behaviour, and say nothing of anyone&apos;s role or merit.</source>
        <translation>Las figuras y las tablas se numeran como en el artículo que describe el método. Las medidas son indicadores indirectos del comportamiento y no dicen nada del papel ni del mérito de nadie.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Ventanas</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canales</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Figure 2a.</source>
        <translation>Figura 2a.</translation>
    </message>
    <message>
        <source>Figure 2b.</source>
        <translation>Figura 2b.</translation>
    </message>
    <message>
        <source>Figure 2c.</source>
        <translation>Figura 2c.</translation>
    </message>
    <message>
        <source>Table 3. Group screening</source>
        <translation>Tabla 3. Cribado de grupos</translation>
    </message>
    <message>
        <source>Reciprocity, range</source>
        <translation>Reciprocidad, rango</translation>
    </message>
    <message>
        <source>Reciprocity, SD</source>
        <translation>Reciprocidad, DE</translation>
    </message>
    <message>
        <source>Weighted reciprocity, SD</source>
        <translation>Reciprocidad ponderada, DE</translation>
    </message>
    <message>
        <source>Fused density</source>
        <translation>Densidad fusionada</translation>
    </message>
    <message>
        <source>Figure 3. UMAP of the windows</source>
        <translation>Figura 3. UMAP de las ventanas</translation>
    </message>
    <message>
        <source>Each point is one pair in one window; the three dimensions are seen from their widest side. It is a picture, and no evidence that the patterns are distinct.</source>
        <translation>Cada punto es una pareja en una ventana; las tres dimensiones se ven desde su lado más ancho. Es una ilustración, no una prueba de que los patrones sean distintos.</translation>
    </message>
    <message>
        <source>Figure 4.</source>
        <translation>Figura 4.</translation>
    </message>
    <message>
        <source>Table 4. Entropy of membership, in bits</source>
        <translation>Tabla 4. Entropía de pertenencia, en bits</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>máximo</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Table 5. Patterns against the tertiles of each metric</source>
        <translation>Tabla 5. Patrones frente a los terciles de cada métrica</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Métrica</translation>
    </message>
    <message>
        <source>Cramér&apos;s V</source>
        <translation>V de Cramér</translation>
    </message>
    <message>
        <source>Figure 5.</source>
        <translation>Figura 5.</translation>
    </message>
    <message>
        <source>Study report</source>
        <translation>Informe del estudio</translation>
    </message>
    <message>
        <source>The current run has only the structure.</source>
        <translation>La ejecución actual solo tiene la estructura.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>%1&#xa0;s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1&#xa0;min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1&#xa0;min&#xa0;%2&#xa0;s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>MURMR %1 · analysed on %2</source>
        <translation>MURMR %1 · analizado el %2</translation>
    </message>
    <message>
        <source>Simulated data · %1</source>
        <translation>Datos simulados · %1</translation>
    </message>
    <message>
        <source>Association with the weighted metrics</source>
        <translation>Asociación con las métricas ponderadas</translation>
    </message>
    <message>
        <source>Which patterns go with high values</source>
        <translation>Qué patrones acompañan a los valores altos</translation>
    </message>
    <message>
        <source>Share in the top tertile, less that of all windows</source>
        <translation>Proporción en el tercil superior, menos la de todas las ventanas</translation>
    </message>
    <message>
        <source>Left out, since their values fill at most one bin: %1.</source>
        <translation>Se excluyen porque sus valores ocupan como máximo un intervalo: %1.</translation>
    </message>
    <message>
        <source>Left out, since they are known in only one pattern: %1.</source>
        <translation>Se excluyen porque solo se conocen en un patrón: %1.</translation>
    </message>
    <message>
        <source>A cell expects under five windows, so χ² is rough for %1.</source>
        <translation>En alguna celda se esperan menos de cinco ventanas, así que χ² es poco preciso para %1.</translation>
    </message>
    <message>
        <source>Weighted metrics of whole sessions</source>
        <translation>Métricas ponderadas de sesiones completas</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Share of each pattern</source>
        <translation>Proporción de cada patrón</translation>
    </message>
    <message>
        <source>Mean share of windows</source>
        <translation>Proporción media de ventanas</translation>
    </message>
    <message>
        <source>Differences between conditions</source>
        <translation>Diferencias entre condiciones</translation>
    </message>
    <message>
        <source>Difference of means</source>
        <translation>Diferencia de medias</translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <translation>%1 − %2</translation>
    </message>
    <message>
        <source>One session gives no interval and no difference: %1.</source>
        <translation>Con una sola sesión no hay intervalo ni diferencia: %1.</translation>
    </message>
    <message>
        <source>With under six sessions, intervals are narrower than they should be: %1.</source>
        <translation>Con menos de seis sesiones, los intervalos son más estrechos de lo debido: %1.</translation>
    </message>
    <message>
        <source>No session has a condition. Give each one in the Study workspace or in its session.json, and analyse again.</source>
        <translation>Ninguna sesión tiene condición. Asigne una a cada sesión en el espacio de trabajo Estudio o en su session.json, y analice de nuevo.</translation>
    </message>
    <message>
        <source>Left out, since they have no condition: %1.</source>
        <translation>Se excluyen por no tener condición: %1.</translation>
    </message>
    <message>
        <source>Mean over sessions, ± one standard deviation</source>
        <translation>Media de las sesiones, ± una desviación estándar</translation>
    </message>
    <message>
        <source>Loading or weight</source>
        <translation>Carga o peso</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Loadings in each session</source>
        <translation>Cargas en cada sesión</translation>
    </message>
    <message>
        <source>Two channels always weigh the same, so only the sign of a loading tells anything.</source>
        <translation>Dos canales siempre pesan lo mismo, así que solo el signo de una carga es informativo.</translation>
    </message>
    <message>
        <source>Fewer than two channels are fused in %1.</source>
        <translation>Se fusionan menos de dos canales en %1.</translation>
    </message>
    <message>
        <source>Spearman ρ with the full fusion</source>
        <translation>ρ de Spearman con la fusión completa</translation>
    </message>
    <message>
        <source>Mean and range over sessions</source>
        <translation>Media y rango de las sesiones</translation>
    </message>
    <message>
        <source>Whole session</source>
        <translation>Toda la sesión</translation>
    </message>
    <message>
        <source>Without: %1</source>
        <translation>Sin: %1</translation>
    </message>
    <message>
        <source>Each whole session</source>
        <translation>Cada sesión completa</translation>
    </message>
    <message>
        <source>Left out, since they fuse fewer than two channels: %1.</source>
        <translation>Se excluyen por fusionar menos de dos canales: %1.</translation>
    </message>
    <message>
        <source>How widely each pattern is spread</source>
        <translation>Difusión de cada patrón</translation>
    </message>
    <message>
        <source>Share of the largest entropy</source>
        <translation>Proporción de la entropía máxima</translation>
    </message>
    <message>
        <source>Share of each pattern in each session</source>
        <translation>Proporción de cada patrón en cada sesión</translation>
    </message>
    <message>
        <source>Share of windows</source>
        <translation>Proporción de ventanas</translation>
    </message>
    <message>
        <source>With one session, the entropy over groups can only be 0.</source>
        <translation>Con una sola sesión, la entropía entre grupos solo puede ser 0.</translation>
    </message>
    <message>
        <source>In the same window</source>
        <translation>En la misma ventana</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Correlación</translation>
    </message>
    <message>
        <source>Among the strongest links, %1</source>
        <translation>Entre las relaciones más fuertes: %1</translation>
    </message>
    <message>
        <source>Seconds from the pattern to the metric</source>
        <translation>Segundos del patrón a la métrica</translation>
    </message>
    <message>
        <source>Centrality</source>
        <translation>Centralidad</translation>
    </message>
    <message>
        <source>Change of the silhouette</source>
        <translation>Cambio de la silueta</translation>
    </message>
    <message>
        <source>How the separation changes without each feature</source>
        <translation>Cómo cambia la separación sin cada característica</translation>
    </message>
    <message>
        <source>This run did not prune. The verdicts are what features=auto would do.</source>
        <translation>En esta ejecución no hubo poda. Los veredictos son lo que haría features=auto.</translation>
    </message>
    <message>
        <source>Of the codes</source>
        <translation>De los códigos</translation>
    </message>
    <message>
        <source>Of the window summaries</source>
        <translation>De los resúmenes de las ventanas</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>Error cuadrático medio</translation>
    </message>
    <message>
        <source>Separation in held-out sessions</source>
        <translation>Separación en las sesiones reservadas</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>Silueta</translation>
    </message>
    <message>
        <source>Reconstruction of held-out sessions</source>
        <translation>Reconstrucción de las sesiones reservadas</translation>
    </message>
    <message>
        <source>The search needs two sessions or more, so that one can be held out.</source>
        <translation>La búsqueda necesita al menos dos sesiones, para poder reservar una.</translation>
    </message>
    <message>
        <source>Features of each pattern</source>
        <translation>Características de cada patrón</translation>
    </message>
    <message>
        <source>Mean z-score</source>
        <translation>Puntuación z media</translation>
    </message>
    <message>
        <source>Size of each pattern</source>
        <translation>Tamaño de cada patrón</translation>
    </message>
    <message>
        <source>Windows with too little data for a pattern: %L1.</source>
        <translation>Ventanas con datos insuficientes para un patrón: %L1.</translation>
    </message>
    <message>
        <source>Number of patterns</source>
        <translation>Número de patrones</translation>
    </message>
    <message>
        <source>How far the two most alike patterns pass for each other</source>
        <translation>Cuánto se confunden los dos patrones más parecidos</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusión</translation>
    </message>
    <message>
        <source>Separation and stability</source>
        <translation>Separación y estabilidad</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Estabilidad</translation>
    </message>
    <message>
        <source>Spread within patterns</source>
        <translation>Dispersión dentro de los patrones</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>Inercia</translation>
    </message>
    <message>
        <source>The number of patterns was given in the settings.</source>
        <translation>El número de patrones se indicó en los ajustes.</translation>
    </message>
    <message>
        <source>This run compared no other numbers of patterns.</source>
        <translation>Esta ejecución no comparó otros números de patrones.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>Sessions, from lowest to highest</source>
        <translation>Sesiones, de menor a mayor</translation>
    </message>
    <message>
        <source>Start of the window (min)</source>
        <translation>Inicio de la ventana (min)</translation>
    </message>
    <message>
        <source>How well the tree tells the patterns in sessions it has not seen</source>
        <translation>Acierto del árbol con los patrones en sesiones que no ha visto</translation>
    </message>
    <message>
        <source>In sessions it has not seen, the tree gives %L1% of windows their pattern. Always saying the largest pattern would give %L2%.</source>
        <translation>En sesiones que no ha visto, el árbol asigna su patrón al %L1% de las ventanas. Elegir siempre el patrón más grande daría un %L2%.</translation>
    </message>
    <message>
        <source>Held-out fidelity needs at least two sessions, since windows overlap.</source>
        <translation>La fidelidad con datos reservados requiere al menos dos sesiones, pues las ventanas se solapan.</translation>
    </message>
    <message>
        <source>No rule of up to three steps singles out %1.</source>
        <translation>Ninguna regla de hasta tres pasos distingue %1.</translation>
    </message>
    <message>
        <source>How much each feature moves the tree&apos;s answer</source>
        <translation>Cuánto influye cada característica en la respuesta del árbol</translation>
    </message>
    <message>
        <source>Mean absolute Shapley value</source>
        <translation>Valor de Shapley absoluto medio</translation>
    </message>
    <message>
        <source>Shortest speech (s)</source>
        <translation>Habla mínima (s)</translation>
    </message>
    <message>
        <source>Shortest joint fixation (s)</source>
        <translation>Fijación conjunta mínima (s)</translation>
    </message>
    <message>
        <source>Distance that counts as near (m)</source>
        <translation>Distancia que cuenta como cerca (m)</translation>
    </message>
    <message>
        <source>%1, against the chosen %L2</source>
        <translation>%1, frente al valor elegido de %L2</translation>
    </message>
    <message>
        <source>Spearman ρ, mean over sessions</source>
        <translation>ρ de Spearman, media de las sesiones</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Aristas</translation>
    </message>
    <message>
        <source>Edges in windows</source>
        <translation>Aristas por ventana</translation>
    </message>
    <message>
        <source>Centrality in windows</source>
        <translation>Centralidad por ventana</translation>
    </message>
    <message>
        <source>No session has the channel “%1”.</source>
        <translation>Ninguna sesión tiene el canal «%1».</translation>
    </message>
    <message>
        <source>This concerns %1.</source>
        <translation>Esto afecta a %1.</translation>
    </message>
    <message>
        <source>The run has no patterns.</source>
        <translation>La ejecución no tiene patrones.</translation>
    </message>
    <message>
        <source>Model search</source>
        <translation>Búsqueda de modelos</translation>
    </message>
    <message>
        <source>Sessions against windows</source>
        <translation>Sesiones frente a ventanas</translation>
    </message>
    <message>
        <source>Where a metric varies much more across windows than across sessions, a whole session&apos;s graph hides how the group changed.</source>
        <translation>Si una métrica varía mucho más entre ventanas que entre sesiones, el grafo de la sesión completa oculta cómo cambió el grupo.</translation>
    </message>
    <message>
        <source>Group screening</source>
        <translation>Cribado de grupos</translation>
    </message>
    <message>
        <source>A wide spread of reciprocity marks a group that moved between one person speaking and many taking turns.</source>
        <translation>Una gran dispersión de la reciprocidad indica un grupo que alternó entre un solo hablante y muchos que se turnaban.</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>A window is low or high when it lies at least one standard deviation from its own session&apos;s mean.</source>
        <translation>Una ventana es de nivel bajo o alto si dista al menos una desviación estándar de la media de su sesión.</translation>
    </message>
    <message>
        <source>Subgroups</source>
        <translation>Subgrupos</translation>
    </message>
    <message>
        <source>A group splits when its parts interact more within than between them, and the higher the modularity, the sharper the split.</source>
        <translation>Un grupo se divide cuando sus partes interactúan más internamente que entre sí; a mayor modularidad, más marcada es la división.</translation>
    </message>
    <message>
        <source>Fusion loadings</source>
        <translation>Cargas de la fusión</translation>
    </message>
    <message>
        <source>A channel with a large loading shapes the fused graph, and a negative one runs against the other channels.</source>
        <translation>Un canal con una carga grande da forma al grafo fusionado, y uno con carga negativa va en sentido contrario a los demás.</translation>
    </message>
    <message>
        <source>Fusion without one channel</source>
        <translation>Fusión sin un canal</translation>
    </message>
    <message>
        <source>The lower ρ falls without a channel, the more the ranking of the pairs rests on it.</source>
        <translation>Cuanto más baja ρ sin un canal, más depende de él el orden de las parejas.</translation>
    </message>
    <message>
        <source>Threshold sensitivity</source>
        <translation>Sensibilidad a los umbrales</translation>
    </message>
    <message>
        <source>Where ρ stays near 1, another threshold would rank the same pairs and people alike.</source>
        <translation>Si ρ se mantiene cerca de 1, otro umbral ordenaría de forma parecida a las parejas y a las personas.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condiciones</translation>
    </message>
    <message>
        <source>A difference whose 95% interval leaves out 0 is unlikely to be chance, though one in twenty will do so anyway.</source>
        <translation>Es poco probable que una diferencia cuyo intervalo del 95% excluye el 0 se deba al azar, aunque una de cada veinte lo excluirá de todos modos.</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Perfiles</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Each rule tells a pattern from a window&apos;s mean z-scores, and its precision says how often it is right.</source>
        <translation>Cada regla identifica un patrón por las puntuaciones z medias de una ventana, y su precisión indica con qué frecuencia acierta.</translation>
    </message>
    <message>
        <source>Shapley values</source>
        <translation>Valores de Shapley</translation>
    </message>
    <message>
        <source>The larger the value, the more the rules rely on that feature to tell the pattern.</source>
        <translation>Cuanto mayor es el valor, más se apoyan las reglas en esa característica para identificar el patrón.</translation>
    </message>
    <message>
        <source>Generality</source>
        <translation>Generalidad</translation>
    </message>
    <message>
        <source>An entropy near the largest possible means that everyone shows the pattern, and a low one that it belongs to a few.</source>
        <translation>Una entropía cercana a la máxima indica que todos muestran el patrón; una baja, que es propio de unos pocos.</translation>
    </message>
    <message>
        <source>Cramér&apos;s V runs from 0 for no link to 1 for a perfect one; go by p_shift, since overlapping windows make the plain p too small.</source>
        <translation>La V de Cramér va de 0 (sin relación) a 1 (relación perfecta); guíese por p_shift, pues el solapamiento de las ventanas hace que la p simple sea demasiado pequeña.</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Transiciones</translation>
    </message>
    <message>
        <source>Each row says how likely a pair in that pattern is to be in each pattern one window later.</source>
        <translation>Cada fila indica la probabilidad de que una pareja en ese patrón esté en cada patrón una ventana después.</translation>
    </message>
    <message>
        <source>Dwell times</source>
        <translation>Tiempos de permanencia</translation>
    </message>
    <message>
        <source>A stay is how long a pair keeps to one pattern without a break.</source>
        <translation>Una permanencia es el tiempo que una pareja sigue en un patrón sin interrupción.</translation>
    </message>
    <message>
        <source>Change at transitions</source>
        <translation>Cambio en las transiciones</translation>
    </message>
    <message>
        <source>A metric that moves more at transitions than within patterns changes along with them.</source>
        <translation>Una métrica que varía más en las transiciones que dentro de los patrones cambia con ellos.</translation>
    </message>
    <message>
        <source>Lead and lag</source>
        <translation>Adelanto y retraso</translation>
    </message>
    <message>
        <source>A peak to the right of 0 means that the metric follows the pattern, and one to the left that it comes first.</source>
        <translation>Un pico a la derecha de 0 indica que la métrica sigue al patrón; uno a la izquierda, que lo precede.</translation>
    </message>
    <message>
        <source>Feature pruning</source>
        <translation>Poda de características</translation>
    </message>
    <message>
        <source>A feature goes if it hardly varies, repeats an earlier one, or the windows separate better without it.</source>
        <translation>Una característica se descarta si apenas varía, si repite una anterior o si las ventanas se separan mejor sin ella.</translation>
    </message>
    <message>
        <source>Mean modularity</source>
        <translation>Modularidad media</translation>
    </message>
    <message>
        <source>How often each group splits</source>
        <translation>Con qué frecuencia se divide cada grupo</translation>
    </message>
    <message>
        <source>How sharp its splits are</source>
        <translation>Nitidez de sus divisiones</translation>
    </message>
    <message>
        <source>Left out, since they have no fused graph: %1.</source>
        <translation>Se excluyen por no tener grafo fusionado: %1.</translation>
    </message>
    <message>
        <source>Windows in each tier, over all sessions</source>
        <translation>Ventanas de cada nivel, en todas las sesiones</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>A metric that does not vary within a session has no tiers there.</source>
        <translation>Una métrica que no varía dentro de una sesión no tiene niveles en ella.</translation>
    </message>
    <message>
        <source>%1 and %2 in %3, who change pattern most often</source>
        <translation>%1 y %2 en %3, quienes más cambian de patrón</translation>
    </message>
    <message>
        <source>Change from one window to the next</source>
        <translation>Cambio de una ventana a la siguiente</translation>
    </message>
    <message>
        <source>Mean absolute change</source>
        <translation>Cambio absoluto medio</translation>
    </message>
    <message>
        <source>At a transition</source>
        <translation>En una transición</translation>
    </message>
    <message>
        <source>Within a pattern</source>
        <translation>Dentro de un patrón</translation>
    </message>
    <message>
        <source>Change at the commonest transitions</source>
        <translation>Cambio en las transiciones más comunes</translation>
    </message>
    <message>
        <source>Mean change</source>
        <translation>Cambio medio</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>No pair changes its pattern from one window to the next.</source>
        <translation>Ninguna pareja cambia de patrón de una ventana a la siguiente.</translation>
    </message>
    <message>
        <source>From each pattern (row) to the next window&apos;s</source>
        <translation>De cada patrón (fila) al de la ventana siguiente</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Where each pattern (row) leads once it ends</source>
        <translation>Adónde lleva cada patrón (fila) cuando termina</translation>
    </message>
    <message>
        <source>Share of its changes</source>
        <translation>Proporción de sus cambios</translation>
    </message>
    <message>
        <source>Neighbouring windows overlap, which by itself makes staying likely.</source>
        <translation>Las ventanas vecinas se solapan, lo que de por sí hace probable la permanencia.</translation>
    </message>
    <message>
        <source>Median stay, with its quartiles</source>
        <translation>Mediana de la permanencia, con sus cuartiles</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Stays that last at least this long</source>
        <translation>Permanencias de al menos esta duración</translation>
    </message>
    <message>
        <source>Share of stays</source>
        <translation>Proporción de permanencias</translation>
    </message>
    <message>
        <source>Density in %1, where it varies most</source>
        <translation>Densidad en %1, donde más varía</translation>
    </message>
    <message>
        <source>The sessions with the lowest, middle and highest reciprocity</source>
        <translation>Las sesiones con la reciprocidad más baja, intermedia y más alta</translation>
    </message>
    <message>
        <source>Across sessions</source>
        <translation>Entre sesiones</translation>
    </message>
    <message>
        <source>Across windows</source>
        <translation>Entre ventanas</translation>
    </message>
    <message>
        <source>Coefficient of variation</source>
        <translation>Coeficiente de variación</translation>
    </message>
    <message>
        <source>Variation of density</source>
        <translation>Variación de la densidad</translation>
    </message>
    <message>
        <source>Variation of the weighted metrics</source>
        <translation>Variación de las métricas ponderadas</translation>
    </message>
    <message>
        <source>Variation across sessions needs at least two of them.</source>
        <translation>La variación entre sesiones requiere al menos dos.</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Desviación estándar</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Reciprocity of conversation over each session&apos;s windows</source>
        <translation>Reciprocidad de la conversación en las ventanas de cada sesión</translation>
    </message>
    <message>
        <source>Density of the fused graph over each session&apos;s windows</source>
        <translation>Densidad del grafo fusionado en las ventanas de cada sesión</translation>
    </message>
    <message>
        <source>Without speech there is no reciprocity: %1.</source>
        <translation>Sin habla no hay reciprocidad: %1.</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Conversación</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Atención</translation>
    </message>
    <message>
        <source>Proximity</source>
        <translation>Proximidad</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>Fusionado</translation>
    </message>
    <message>
        <source>Addressed</source>
        <translation>Habla dirigida</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Reciprocity</source>
        <translation>Reciprocidad</translation>
    </message>
    <message>
        <source>Weighted reciprocity</source>
        <translation>Reciprocidad ponderada</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>Agrupamiento</translation>
    </message>
    <message>
        <source>Weighted clustering</source>
        <translation>Agrupamiento ponderado</translation>
    </message>
    <message>
        <source>%1 speaks</source>
        <translation>%1 habla</translation>
    </message>
    <message>
        <source>%1 speaks to %2</source>
        <translation>%1 habla a %2</translation>
    </message>
    <message>
        <source>Both look at %1</source>
        <translation>Ambos miran %1</translation>
    </message>
    <message>
        <source>The feature %1 is kept.</source>
        <translation>Se conserva la característica %1.</translation>
    </message>
    <message>
        <source>The feature %1 is left out, as no pair has its stream.</source>
        <translation>Se excluye la característica %1, pues ninguna pareja tiene su flujo.</translation>
    </message>
    <message>
        <source>The feature %1 is left out, as it is constant in nearly every pair.</source>
        <translation>Se excluye la característica %1, pues es constante en casi todas las parejas.</translation>
    </message>
    <message>
        <source>The feature %1 is left out, as it repeats %2 (r = %3).</source>
        <translation>Se excluye la característica %1, pues repite %2 (r = %3).</translation>
    </message>
    <message>
        <source>The feature %1 is left out, as the silhouette is %2 higher without it.</source>
        <translation>Se excluye la característica %1, pues sin ella la silueta aumenta en %2.</translation>
    </message>
    <message>
        <source>No pair has the streams for these features, so patterns are found without them: %1.</source>
        <translation>Ninguna pareja tiene los flujos de estas características, así que los patrones se buscan sin ellas: %1.</translation>
    </message>
    <message>
        <source>Speaking entropy</source>
        <translation>Entropía del habla</translation>
    </message>
    <message>
        <source>Speaking imbalance</source>
        <translation>Desequilibrio del habla</translation>
    </message>
    <message>
        <source>Objects shared</source>
        <translation>Objetos en común</translation>
    </message>
    <message>
        <source>Joint fixations</source>
        <translation>Fijaciones conjuntas</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Being near</source>
        <translation>Cercanía</translation>
    </message>
    <message>
        <source>Approach rate</source>
        <translation>Tasa de acercamiento</translation>
    </message>
    <message>
        <source>Time with speech</source>
        <translation>Tiempo con habla</translation>
    </message>
    <message>
        <source>Overlapping speech</source>
        <translation>Habla solapada</translation>
    </message>
    <message>
        <source>The quieter one&apos;s speech</source>
        <translation>Habla del más callado</translation>
    </message>
    <message>
        <source>Speech this second</source>
        <translation>Habla en este segundo</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Changes of speaker</source>
        <translation>Cambios de hablante</translation>
    </message>
    <message>
        <source>Shared gaze this second</source>
        <translation>Mirada compartida en este segundo</translation>
    </message>
    <message>
        <source>Time with shared gaze</source>
        <translation>Tiempo con mirada compartida</translation>
    </message>
    <message>
        <source>Stretches of shared gaze</source>
        <translation>Tramos de mirada compartida</translation>
    </message>
    <message>
        <source>Length of shared gaze</source>
        <translation>Duración de mirada compartida</translation>
    </message>
    <message>
        <source>Pause in shared gaze</source>
        <translation>Pausa en la mirada compartida</translation>
    </message>
    <message>
        <source>Spread over objects</source>
        <translation>Dispersión entre objetos</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>Distancia mínima</translation>
    </message>
    <message>
        <source>Variation of distance</source>
        <translation>Variación de la distancia</translation>
    </message>
    <message>
        <source>Time near</source>
        <translation>Tiempo cerca</translation>
    </message>
    <message>
        <source>Relative speed</source>
        <translation>Velocidad relativa</translation>
    </message>
    <message>
        <source>Approach trend</source>
        <translation>Tendencia de acercamiento</translation>
    </message>
    <message>
        <source>There is no feature “%1”.</source>
        <translation>No existe la característica «%1».</translation>
    </message>
    <message>
        <source>Give default, auto or all, or a list from %1.</source>
        <translation>Indique default, auto o all, o una lista tomada de %1.</translation>
    </message>
    <message>
        <source>The part of MURMR that finds patterns could not be loaded: %1</source>
        <translation>No se pudo cargar el componente de MURMR que busca patrones: %1</translation>
    </message>
    <message>
        <source>The model was saved by a newer version of MURMR.</source>
        <translation>El modelo se guardó con una versión más reciente de MURMR.</translation>
    </message>
    <message>
        <source>Update MURMR to use it.</source>
        <translation>Actualice MURMR para usarlo.</translation>
    </message>
    <message>
        <source>This is not a MURMR model, or it is damaged.</source>
        <translation>No es un modelo de MURMR, o está dañado.</translation>
    </message>
    <message>
        <source>Save the model again from the project that it came from.</source>
        <translation>Guarde de nuevo el modelo desde su proyecto de origen.</translation>
    </message>
    <message>
        <source>Add longer sessions, or choose a shorter window or other features.</source>
        <translation>Añada sesiones más largas, o elija una ventana más corta u otras características.</translation>
    </message>
    <message>
        <source>There are too few windows with data to find patterns in.</source>
        <translation>Hay muy pocas ventanas con datos para hallar patrones.</translation>
    </message>
    <message>
        <source>All windows are alike, so there are no patterns to tell apart.</source>
        <translation>Todas las ventanas son iguales, así que no hay patrones que distinguir.</translation>
    </message>
    <message>
        <source>The windows are too few or too alike for %1 patterns, and fall into %2.</source>
        <translation>Las ventanas son muy pocas o demasiado parecidas para %1 patrones, y se agrupan en %2.</translation>
    </message>
    <message>
        <source>The model was trained on windows of %1 s, not %2 s.</source>
        <translation>El modelo se entrenó con ventanas de %1 s, no de %2 s.</translation>
    </message>
    <message>
        <source>Set “window” to %1.</source>
        <translation>Ajuste «window» a %1.</translation>
    </message>
    <message>
        <source>%1 of %2 windows are unlike anything that the model was trained on, and are flagged.</source>
        <translation>%1 de %2 ventanas no se parecen a nada de lo usado para entrenar el modelo y quedan señaladas.</translation>
    </message>
    <message>
        <source>They have the nearest pattern, which may not describe them. If they are many, analyse without the model.</source>
        <translation>Reciben el patrón más cercano, que puede no describirlas. Si son muchas, analice sin el modelo.</translation>
    </message>
    <message>
        <source>%1 (no data)</source>
        <translation>%1 (sin datos)</translation>
    </message>
    <message>
        <source>End it in .png, .svg or .pdf.</source>
        <translation>Termínelo en .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>Guardar la figura</translation>
    </message>
    <message>
        <source>Save as a Figure…</source>
        <translation>Guardar como figura…</translation>
    </message>
    <message>
        <source>Copy as an Image</source>
        <translation>Copiar como imagen</translation>
    </message>
    <message>
        <source>Copy the Table</source>
        <translation>Copiar la tabla</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>MURMR models (*.murmr-model);;All files (*)</source>
        <translation>Modelos de MURMR (*.murmr-model);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Export a table</source>
        <translation>Exportar una tabla</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>Guardar el modelo</translation>
    </message>
    <message>
        <source>Apply a saved model</source>
        <translation>Aplicar un modelo guardado</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>Exportar la tabla…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>None was measured</source>
        <translation>No se midió nada</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>sin datos</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2: %3</translation>
    </message>
    <message>
        <source>%1 – %2: %3</source>
        <translation>%1 – %2: %3</translation>
    </message>
    <message>
        <source>%1% covered</source>
        <translation>%1% cubierto</translation>
    </message>
    <message>
        <source>%1: centrality %2</source>
        <translation>%1: centralidad %2</translation>
    </message>
    <message>
        <source>%1: no centrality here</source>
        <translation>%1: sin centralidad aquí</translation>
    </message>
    <message>
        <source>Change a threshold</source>
        <translation>Cambiar un umbral</translation>
    </message>
    <message>
        <source>Shortest joint gaze (s)</source>
        <translation>Mirada conjunta mín. (s)</translation>
    </message>
    <message>
        <source>Near (m)</source>
        <translation>Cerca (m)</translation>
    </message>
    <message>
        <source>Set a clock</source>
        <translation>Ajustar un reloj</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Como se grabó</translation>
    </message>
    <message>
        <source>Shared sound</source>
        <translation>Sonido común</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Double-click to set; clear the cell to return to what was found</source>
        <translation>Doble clic para definir; vacíe la celda para volver al valor detectado</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Tables, from %1 s</source>
        <translation>Tablas, desde %1 s</translation>
    </message>
    <message>
        <source>Offset (s)</source>
        <translation>Desfase (s)</translation>
    </message>
    <message>
        <source>Drift (ppm)</source>
        <translation>Deriva (ppm)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Moves with sound</source>
        <translation>Sigue al sonido</translation>
    </message>
    <message>
        <source>The tables were stamped by the same clock as the person&apos;s sound file</source>
        <translation>Las tablas usan el mismo reloj que el archivo de sonido de la persona</translation>
    </message>
    <message>
        <source>Tie tables to sound</source>
        <translation>Vincular las tablas al sonido</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Relojes</translation>
    </message>
    <message>
        <source>The track is turned about the vertical axis, and then shifted, into the shared room</source>
        <translation>La trayectoria se gira sobre el eje vertical y luego se desplaza para situarla en la sala común</translation>
    </message>
    <message>
        <source>Move a person&apos;s track</source>
        <translation>Mover la trayectoria de una persona</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Whether the analysis includes the person</source>
        <translation>Si el análisis incluye a la persona</translation>
    </message>
    <message>
        <source>Include or exclude a person</source>
        <translation>Incluir o excluir a una persona</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Double-click to rename</source>
        <translation>Doble clic para renombrar</translation>
    </message>
    <message>
        <source>Rename a person</source>
        <translation>Renombrar a una persona</translation>
    </message>
    <message>
        <source>Recorded as</source>
        <translation>Grabada como</translation>
    </message>
    <message>
        <source>Turn (°)</source>
        <translation>Giro (°)</translation>
    </message>
    <message>
        <source>Shift x (m)</source>
        <translation>Despl. x (m)</translation>
    </message>
    <message>
        <source>Shift y (m)</source>
        <translation>Despl. y (m)</translation>
    </message>
    <message>
        <source>Shift z (m)</source>
        <translation>Despl. z (m)</translation>
    </message>
    <message>
        <source>Labelled by %1</source>
        <translation>Etiquetado por %1</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Veredictos</translation>
    </message>
    <message>
        <source>The pair&apos;s weight</source>
        <translation>Peso de la pareja</translation>
    </message>
    <message>
        <source>%1
Double-click to edit.</source>
        <translation>%1
Haga doble clic para editar.</translation>
    </message>
    <message>
        <source>%1&apos;s head faces</source>
        <translation>%1 se orienta a</translation>
    </message>
    <message>
        <source>%1 looks at</source>
        <translation>%1 mira</translation>
    </message>
    <message>
        <source>Coders&apos; labels</source>
        <translation>Etiquetas de los codificadores</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>2. Word the codebook</source>
        <translation>2. Redactar el libro de códigos</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Nuevo código</translation>
    </message>
    <message>
        <source>Add a code of your own</source>
        <translation>Añadir un código propio</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>Libro de códigos</translation>
    </message>
    <message>
        <source>Whether coders can choose it</source>
        <translation>Si los codificadores pueden elegirlo</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>Qué observar</translation>
    </message>
    <message>
        <source>Another code is named “%1”.</source>
        <translation>Otro código ya se llama «%1».</translation>
    </message>
    <message>
        <source>Every codebook has “%1” under this name.</source>
        <translation>Todo libro de códigos incluye «%1» con este nombre.</translation>
    </message>
    <message>
        <source>Edit the Codebook</source>
        <translation>Editar el libro de códigos</translation>
    </message>
    <message>
        <source>3. Share it among coders</source>
        <translation>3. Repartir entre codificadores</translation>
    </message>
    <message>
        <source>Coders</source>
        <translation>Codificadores</translation>
    </message>
    <message>
        <source>Coded twice</source>
        <translation>Doble codificación</translation>
    </message>
    <message>
        <source>New coder</source>
        <translation>Nuevo codificador</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>Codificador</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetadas</translation>
    </message>
    <message>
        <source>Type a coder&apos;s name, and press Enter</source>
        <translation>Escriba el nombre de un codificador y pulse Intro</translation>
    </message>
    <message>
        <source>Draw a sample first</source>
        <translation>Extraiga primero una muestra</translation>
    </message>
    <message>
        <source>Your labels are saved in the project.</source>
        <translation>Sus etiquetas están guardadas en el proyecto.</translation>
    </message>
    <message>
        <source>Write a coder pack</source>
        <translation>Crear un paquete de codificación</translation>
    </message>
    <message>
        <source>Coder packs (*.murmr-pack)</source>
        <translation>Paquetes de codificación (*.murmr-pack)</translation>
    </message>
    <message>
        <source>Add labels</source>
        <translation>Añadir etiquetas</translation>
    </message>
    <message>
        <source>Coder packs and tables (*.murmr-pack *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Paquetes de codificación y tablas (*.murmr-pack *.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Start coding</source>
        <translation>Codificar</translation>
    </message>
    <message>
        <source>Write a pack…</source>
        <translation>Crear paquete…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Merge a pack or CSV…</source>
        <translation>Combinar paquete o CSV…</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>Predicted: %1
Labelled: %2</source>
        <translation>Predicho: %1
Etiquetado: %2</translation>
    </message>
    <message>
        <source>The coders&apos; own labels stay as they are.</source>
        <translation>Las etiquetas de los codificadores no cambian.</translation>
    </message>
    <message>
        <source>Windows that coders label differently come up here for a verdict.</source>
        <translation>Las ventanas que los codificadores etiquetan de forma distinta aparecen aquí para recibir un veredicto.</translation>
    </message>
    <message>
        <source>Give a Verdict</source>
        <translation>Dar un veredicto</translation>
    </message>
    <message>
        <source>Your verdict</source>
        <translation>Su veredicto</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>mean of the patterns</source>
        <translation>media de los patrones</translation>
    </message>
    <message>
        <source>Empty for %1: %2</source>
        <translation>Sin valor para %1: %2</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>Persona %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Take the pack&apos;s labels</source>
        <translation>Usar las etiquetas del paquete</translation>
    </message>
    <message>
        <source>Windows of the cell</source>
        <translation>Ventanas de la celda</translation>
    </message>
    <message>
        <source>Whose labels</source>
        <translation>Origen de las etiquetas</translation>
    </message>
    <message>
        <source>Whose predictions</source>
        <translation>Origen de las predicciones</translation>
    </message>
    <message>
        <source>Rows are what the model predicted, and columns what was labelled.</source>
        <translation>Las filas son lo que predijo el modelo; las columnas, lo que se etiquetó.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>There are no labels yet. Draw a sample and start coding, or merge a pack or a CSV file.</source>
        <translation>Aún no hay etiquetas. Extraiga una muestra y empiece a codificar, o combine un paquete o un archivo CSV.</translation>
    </message>
    <message>
        <source>Labels as CSV…</source>
        <translation>Etiquetas como CSV…</translation>
    </message>
    <message>
        <source>Measures as CSV…</source>
        <translation>Medidas como CSV…</translation>
    </message>
    <message>
        <source>Confusion as CSV…</source>
        <translation>Confusión como CSV…</translation>
    </message>
    <message>
        <source>The sample as CSV…</source>
        <translation>Muestra como CSV…</translation>
    </message>
    <message>
        <source>Wrote an ELAN file for each session into %1.</source>
        <translation>Se guardó un archivo ELAN por sesión en %1.</translation>
    </message>
    <message>
        <source>Labels for ELAN…</source>
        <translation>Etiquetas para ELAN…</translation>
    </message>
    <message>
        <source>Choose an empty folder for the ELAN files</source>
        <translation>Elegir una carpeta vacía para los archivos ELAN</translation>
    </message>
    <message>
        <source>Consensus of the coders</source>
        <translation>Consenso de los codificadores</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ejecución %1</translation>
    </message>
    <message>
        <source>Click a count to list its windows. Double-click to open them in Explore.</source>
        <translation>Haga clic en un recuento para ver sus ventanas, o doble clic para abrirlas en Explorar.</translation>
    </message>
    <message>
        <source>Against the model</source>
        <translation>Frente al modelo</translation>
    </message>
    <message>
        <source>Between coders</source>
        <translation>Entre codificadores</translation>
    </message>
    <message>
        <source>1. Draw a sample</source>
        <translation>1. Extraer una muestra</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The sample is drawn.</source>
        <translation>Muestra extraída.</translation>
    </message>
    <message>
        <source>Draw another</source>
        <extracomment>Draw a sample at random.</extracomment>
        <translation>Extraer otra</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Extraer</translation>
    </message>
    <message>
        <source>Analyse the study first, so that there are patterns to check.</source>
        <translation>Analice primero el estudio, para que haya patrones que comprobar.</translation>
    </message>
    <message>
        <source>The sample has %1 windows, drawn with seed %2.</source>
        <translation>La muestra tiene %1 ventanas, extraídas con la semilla %2.</translation>
    </message>
    <message>
        <source>Drawing another keeps all labels.</source>
        <translation>Al extraer otra se conservan todas las etiquetas.</translation>
    </message>
    <message>
        <source>It keeps the predictions of run %1.</source>
        <translation>Conserva las predicciones de la ejecución %1.</translation>
    </message>
    <message>
        <source>An import has replaced the session while it was being recorded.</source>
        <translation>Una importación reemplazó la sesión mientras se grababa.</translation>
    </message>
    <message>
        <source>Record it again under another name.</source>
        <translation>Grábela de nuevo con otro nombre.</translation>
    </message>
    <message>
        <source>This is not the file that was imported: it has another length.</source>
        <translation>No es el archivo que se importó: su longitud es distinta.</translation>
    </message>
    <message>
        <source>Put the original back, or import the session again.</source>
        <translation>Restituya el original o importe de nuevo la sesión.</translation>
    </message>
    <message>
        <source>“%1” was added or changed by another program.</source>
        <translation>Otro programa añadió o modificó «%1».</translation>
    </message>
    <message>
        <source>The run no longer fits its recordings.</source>
        <translation>La ejecución ya no corresponde a sus grabaciones.</translation>
    </message>
    <message>
        <source>Analyse the study again.</source>
        <translation>Analice de nuevo el estudio.</translation>
    </message>
    <message>
        <source>This file lies among the recordings, and would be lost.</source>
        <translation>Este archivo está entre las grabaciones y se perdería.</translation>
    </message>
    <message>
        <source>A change to this file was cut off, and cannot be undone while it is read-only.</source>
        <translation>Un cambio en este archivo quedó interrumpido y no se puede deshacer mientras sea de solo lectura.</translation>
    </message>
    <message>
        <source>Copy it together with “%1” to a place where you may write.</source>
        <translation>Cópielo junto con «%1» a una ubicación con permiso de escritura.</translation>
    </message>
    <message>
        <source>This file or its folder is read-only.</source>
        <translation>Este archivo o su carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>This file was moved or replaced while it was open.</source>
        <translation>Este archivo se movió o se reemplazó mientras estaba abierto.</translation>
    </message>
    <message>
        <source>Open it again.</source>
        <translation>Ábralo de nuevo.</translation>
    </message>
    <message>
        <source>Another program is using this file.</source>
        <translation>Otro programa está usando este archivo.</translation>
    </message>
    <message>
        <source>This file cannot be opened.</source>
        <translation>No se puede abrir este archivo.</translation>
    </message>
    <message>
        <source>The disk is full or failing. The file is as it was.</source>
        <translation>El disco está lleno o falla. El archivo no ha cambiado.</translation>
    </message>
    <message>
        <source>Another program has changed the project meanwhile.</source>
        <translation>Entretanto, otro programa modificó el proyecto.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Beyond this computer, a session is sent only through TLS.</source>
        <translation>Fuera de este equipo, las sesiones solo se envían por TLS.</translation>
    </message>
    <message>
        <source>Give the fingerprint that the receiver shows.</source>
        <translation>Indique la huella digital que muestra el receptor.</translation>
    </message>
    <message>
        <source>The folder holds %1 sessions.</source>
        <translation>La carpeta contiene %1 sesiones.</translation>
    </message>
    <message>
        <source>Name the folder of one of them.</source>
        <translation>Indique la carpeta de una de ellas.</translation>
    </message>
    <message>
        <source>The receiver does not answer.</source>
        <translation>El receptor no responde.</translation>
    </message>
    <message>
        <source>What it had acknowledged is saved.</source>
        <translation>Lo que había confirmado está guardado.</translation>
    </message>
    <message>
        <source>The connection to %1, port %2, failed: %3.</source>
        <translation>Falló la conexión con %1, puerto %2: %3.</translation>
    </message>
    <message>
        <source>Start the receiver first, and give its port and any fingerprint.</source>
        <translation>Inicie primero el receptor e indique su puerto y, si la tiene, su huella digital.</translation>
    </message>
    <message>
        <source>The receiver&apos;s certificate has another fingerprint, so nothing was sent.</source>
        <translation>El certificado del receptor tiene otra huella digital, por lo que no se envió nada.</translation>
    </message>
    <message>
        <source>Give the one that the receiver shows.</source>
        <translation>Indique la que muestra el receptor.</translation>
    </message>
    <message>
        <source>What answers on that port is not a MURMR receiver.</source>
        <translation>Lo que responde en ese puerto no es un receptor de MURMR.</translation>
    </message>
    <message>
        <source>The receiver ended the session at %1.</source>
        <translation>El receptor terminó la sesión en %1.</translation>
    </message>
    <message>
        <source>The receiver refused: %1</source>
        <translation>El receptor lo rechazó: %1</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Se perdió la conexión.</translation>
    </message>
    <message>
        <source>A line is longer than the limit of %1 bytes.</source>
        <translation>Una línea supera el límite de %1 bytes.</translation>
    </message>
    <message>
        <source>End each message with a line feed.</source>
        <translation>Termine cada mensaje con un salto de línea.</translation>
    </message>
    <message>
        <source>It sends more than the limit of %1 lines a second.</source>
        <translation>Supera el límite de %1 líneas por segundo.</translation>
    </message>
    <message>
        <source>Send samples at a lower rate.</source>
        <translation>Envíe las muestras con menor frecuencia.</translation>
    </message>
    <message>
        <source>It sent data before its welcome.</source>
        <translation>Envió datos antes de recibir la bienvenida.</translation>
    </message>
    <message>
        <source>Send “hello”, answer the pings, and wait for “welcome”.</source>
        <translation>Envíe «hello», responda a los pings y espere «welcome».</translation>
    </message>
    <message>
        <source>It did not finish its greeting within %1 s.</source>
        <translation>No completó su saludo en %1 s.</translation>
    </message>
    <message>
        <source>It was silent for %1 s.</source>
        <translation>No envió nada durante %1 s.</translation>
    </message>
    <message>
        <source>%1 has been left out for %2.</source>
        <translation>%1 lleva %2 al margen.</translation>
    </message>
    <message>
        <source>%1 has not spoken for %2.</source>
        <translation>%1 lleva %2 sin hablar.</translation>
    </message>
    <message>
        <source>%1 has done most of the talking for %2.</source>
        <translation>%1 lleva %2 hablando la mayor parte del tiempo.</translation>
    </message>
    <message>
        <source>The group has been split into %1 for %2.</source>
        <translation>El grupo lleva %2 dividido en %1.</translation>
    </message>
    <message>
        <source>The file does not hold both a certificate and its private key.</source>
        <translation>El archivo no contiene a la vez un certificado y su clave privada.</translation>
    </message>
    <message>
        <source>Put both into it, as PEM and without a password.</source>
        <translation>Incluya ambos, en formato PEM y sin contraseña.</translation>
    </message>
    <message>
        <source>MURMR cannot listen on %1, port %2: %3.</source>
        <translation>MURMR no puede escuchar en %1, puerto %2: %3.</translation>
    </message>
    <message>
        <source>Choose another port, or an address of this computer.</source>
        <translation>Elija otro puerto o una dirección de este equipo.</translation>
    </message>
    <message>
        <source>“%1” is not an IP address.</source>
        <translation>«%1» no es una dirección IP.</translation>
    </message>
    <message>
        <source>Give one such as 127.0.0.1.</source>
        <translation>Indique una como 127.0.0.1.</translation>
    </message>
    <message>
        <source>Line %1 was received before.</source>
        <translation>La línea %1 ya se había recibido.</translation>
    </message>
    <message>
        <source>Go on from the “next” of the welcome.</source>
        <translation>Continúe desde el «next» de la bienvenida.</translation>
    </message>
    <message>
        <source>A person may send at most %1 lines in a session.</source>
        <translation>Una persona puede enviar como máximo %1 líneas por sesión.</translation>
    </message>
    <message>
        <source>Start another session.</source>
        <translation>Inicie otra sesión.</translation>
    </message>
    <message>
        <source>Lines that the headset numbered and never sent: %1.</source>
        <translation>Líneas que el visor numeró y nunca envió: %1.</translation>
    </message>
    <message>
        <source>Have it keep its lines until they are acknowledged.</source>
        <translation>Haga que conserve sus líneas hasta que se confirmen.</translation>
    </message>
    <message>
        <source>Samples that came out of order were dropped: %1.</source>
        <translation>Se descartaron muestras que llegaron desordenadas: %1.</translation>
    </message>
    <message>
        <source>Stamp them with a clock that never goes back.</source>
        <translation>Márquelas con un reloj que nunca retroceda.</translation>
    </message>
    <message>
        <source>“%1” lies in the future.</source>
        <translation>«%1» está en el futuro.</translation>
    </message>
    <message>
        <source>Send seconds, from the clock that answers the pings.</source>
        <translation>Envíe segundos, del reloj que responde a los pings.</translation>
    </message>
    <message>
        <source>“%1” lies over 24 hours from the session&apos;s start.</source>
        <translation>«%1» dista más de 24 horas del inicio de la sesión.</translation>
    </message>
    <message>
        <source>A line is not JSON: %1 at byte %2.</source>
        <translation>Una línea no es JSON: %1 en el byte %2.</translation>
    </message>
    <message>
        <source>Send one object per line, in UTF-8 and with decimal points.</source>
        <translation>Envíe un objeto por línea, en UTF-8 y con punto decimal.</translation>
    </message>
    <message>
        <source>“%1” is missing, or has a value that cannot be used.</source>
        <translation>«%1» falta o tiene un valor que no se puede usar.</translation>
    </message>
    <message>
        <source>See the protocol in the manual&apos;s page on live sessions.</source>
        <translation>Consulte el protocolo en la página del manual sobre sesiones en vivo.</translation>
    </message>
    <message>
        <source>The session already has %1 people, which is the limit.</source>
        <translation>La sesión ya tiene %1 personas, que es el límite.</translation>
    </message>
    <message>
        <source>The session has more than the limit of %1 boxes and spheres.</source>
        <translation>La sesión supera el límite de %1 cajas y esferas.</translation>
    </message>
    <message>
        <source>Send only those that people work with.</source>
        <translation>Envíe solo aquellas con las que trabajan las personas.</translation>
    </message>
    <message>
        <source>OpenSSL could not make a certificate.</source>
        <translation>OpenSSL no pudo crear un certificado.</translation>
    </message>
    <message>
        <source>Give one of your own with --certificate.</source>
        <translation>Indique uno propio con --certificate.</translation>
    </message>
    <message>
        <source>The certificate cannot be opened: %1.</source>
        <translation>No se puede abrir el certificado: %1.</translation>
    </message>
    <message>
        <source>The token is wrong.</source>
        <translation>El token es incorrecto.</translation>
    </message>
    <message>
        <source>The receiver speaks version %1 of the protocol.</source>
        <translation>El receptor usa la versión %1 del protocolo.</translation>
    </message>
    <message>
        <source>Update the older side.</source>
        <translation>Actualice el extremo más antiguo.</translation>
    </message>
    <message>
        <source>The receiver has its limit of %1 connections.</source>
        <translation>El receptor alcanzó su límite de %1 conexiones.</translation>
    </message>
    <message>
        <source>The receiver is recording another session.</source>
        <translation>El receptor está grabando otra sesión.</translation>
    </message>
    <message>
        <source>Give all headsets the same session name, or wait for its end.</source>
        <translation>Use el mismo nombre de sesión en todos los visores o espere a que termine.</translation>
    </message>
    <message>
        <source>“%1” is already connected.</source>
        <translation>«%1» ya tiene una conexión.</translation>
    </message>
    <message>
        <source>Give each headset a name of its own.</source>
        <translation>Asigne a cada visor un nombre distinto.</translation>
    </message>
    <message>
        <source>A new connection has taken its place.</source>
        <translation>Una nueva conexión ocupó su lugar.</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 ha vuelto.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 se ha unido.</translation>
    </message>
    <message>
        <source>%1 was dropped. %2</source>
        <translation>Se desconectó a %1. %2</translation>
    </message>
    <message>
        <source>%1 What arrives is kept until it can be saved.</source>
        <translation>%1 Lo que llegue se conservará hasta que pueda guardarse.</translation>
    </message>
    <message>
        <source>The patterns come in with the sample. Double-click a cell to say what a coder should see and hear.</source>
        <translation>Los patrones se incorporan con la muestra. Haga doble clic en una celda para indicar qué debe ver y oír un codificador.</translation>
    </message>
    <message>
        <source>Coding as %1</source>
        <translation>Codificando como %1</translation>
    </message>
    <message>
        <source>“%1” is saved. “murmr-cli analyze” gives its final results.</source>
        <translation>Se guardó «%1». «murmr-cli analyze» da sus resultados definitivos.</translation>
    </message>
    <message>
        <source>Record streamed sessions, and print each window&apos;s results</source>
        <translation>Grabar sesiones transmitidas y mostrar los resultados de cada ventana</translation>
    </message>
    <message>
        <source>The port; 0 picks a free one</source>
        <translation>El puerto; con 0 se elige uno libre</translation>
    </message>
    <message>
        <source>What headsets must give; one is made if it is left out</source>
        <translation>Lo que deben presentar los visores; si se omite, se genera uno</translation>
    </message>
    <message>
        <source>Also give the patterns of a saved model</source>
        <translation>Dar también los patrones de un modelo guardado</translation>
    </message>
    <message>
        <source>Exit after one session</source>
        <translation>Salir tras una sesión</translation>
    </message>
    <message>
        <source>The address, 127.0.0.1 unless given; beyond this computer, TLS is used</source>
        <translation>La dirección, por defecto 127.0.0.1; fuera de este equipo se usa TLS</translation>
    </message>
    <message>
        <source>Use TLS on this computer too</source>
        <translation>Usar TLS también en este equipo</translation>
    </message>
    <message>
        <source>A certificate and its key as PEM, made if the file is missing</source>
        <translation>Un certificado y su clave en PEM; se crean si el archivo no existe</translation>
    </message>
    <message>
        <source>Stream a recorded session to a receiver, as its headsets would</source>
        <translation>Transmitir una sesión grabada a un receptor, como lo harían sus visores</translation>
    </message>
    <message>
        <source>The receiver&apos;s port</source>
        <translation>El puerto del receptor</translation>
    </message>
    <message>
        <source>The receiver&apos;s token</source>
        <translation>El token del receptor</translation>
    </message>
    <message>
        <source>How many times faster than life</source>
        <translation>Cuántas veces más rápido que en tiempo real</translation>
    </message>
    <message>
        <source>The receiver&apos;s address, 127.0.0.1 unless given</source>
        <translation>La dirección del receptor, por defecto 127.0.0.1</translation>
    </message>
    <message>
        <source>Use TLS, and trust only the certificate with this SHA-256</source>
        <translation>Usar TLS y confiar solo en el certificado con este SHA-256</translation>
    </message>
    <message>
        <source>Send microphone levels in place of the speech found in sound files</source>
        <translation>Enviar los niveles del micrófono en lugar del habla detectada en los archivos de sonido</translation>
    </message>
    <message>
        <source>Give a number above 0.</source>
        <translation>Indique un número mayor que 0.</translation>
    </message>
    <message>
        <source>The receiver has saved “%1”.</source>
        <translation>El receptor guardó «%1».</translation>
    </message>
    <message>
        <source>With this file, the session has more than the limit of %1 files with sound, or of %2 hours of sound.</source>
        <translation>Con este archivo, la sesión supera el límite de %1 archivos con sonido o de %2 horas de sonido.</translation>
    </message>
    <message>
        <source>Keep one or two files for each person, cut to the session.</source>
        <translation>Conserve uno o dos archivos por persona, recortados a la sesión.</translation>
    </message>
    <message>
        <source>Someone without a microphone seems to talk, and some of that may count as the wearers&apos; speech.</source>
        <translation>Parece que habla alguien sin micrófono, y parte de ello puede contar como habla de quienes lo llevan.</translation>
    </message>
    <message>
        <source>The profile has more than the limit of %1 streams.</source>
        <translation>El perfil supera el límite de %1 flujos.</translation>
    </message>
    <message>
        <source>“%1” is none of %2&apos;s sound and video files, and was passed over.</source>
        <translation>«%1» no es ninguno de los archivos de sonido o video de %2 y se omitió.</translation>
    </message>
    <message>
        <source>Under “media”, write the file&apos;s name without its folder.</source>
        <translation>En «media», escriba el nombre del archivo sin su carpeta.</translation>
    </message>
    <message>
        <source>From %1 s on, the file runs for longer than the limit of 24 hours.</source>
        <translation>A partir de %1 s, el archivo supera el límite de 24 horas.</translation>
    </message>
    <message>
        <source>Check the unit of its times, or cut it to the session.</source>
        <translation>Compruebe la unidad de sus tiempos o recórtelo a la sesión.</translation>
    </message>
    <message>
        <source>The file runs for longer than the limit of 24 hours.</source>
        <translation>El archivo supera el límite de 24 horas.</translation>
    </message>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation>No hay memoria suficiente para leer el archivo.</translation>
    </message>
    <message>
        <source>The session has more than the limit of %L1 recordings and folders, or of %L2 files in all.</source>
        <translation>La sesión supera el límite de %L1 grabaciones y carpetas o de %L2 archivos en total.</translation>
    </message>
    <message>
        <source>The folder lies deeper in its session than the limit of %1 levels.</source>
        <translation>La carpeta supera el límite de %1 niveles de profundidad dentro de su sesión.</translation>
    </message>
    <message>
        <source>Move its files up, or remove the links that run in a circle.</source>
        <translation>Mueva sus archivos a un nivel superior o quite los enlaces circulares.</translation>
    </message>
    <message>
        <source>With this file, the session has more than the limit of %1 objects.</source>
        <translation>Con este archivo, la sesión supera el límite de %1 objetos.</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device.</source>
        <translation>Es una carpeta, una tubería o un dispositivo.</translation>
    </message>
    <message>
        <source>Give a file.</source>
        <translation>Indique un archivo.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 lines.</source>
        <translation>El archivo supera el límite de %L1 líneas.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 MB of zero bytes.</source>
        <translation>El archivo supera el límite de %1 MB de bytes nulos.</translation>
    </message>
    <message>
        <source>Check that it is text, and that it was copied whole.</source>
        <translation>Compruebe que es de texto y que se copió entero.</translation>
    </message>
    <message>
        <source>The XML is nested deeper than the limit of %1 levels.</source>
        <translation>El XML supera el límite de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>Copy or export it again.</source>
        <translation>Cópielo o expórtelo de nuevo.</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %L1 pixels.</source>
        <translation>La imagen supera el límite de %L1 píxeles.</translation>
    </message>
    <message>
        <source>The sound is past the limit of %1 channels, or of %L2 to %L3 samples a second.</source>
        <translation>El sonido está fuera del límite de %1 canales o de %L2 a %L3 muestras por segundo.</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>“face_forward” and “face_up” are not two different directions.</source>
        <translation>«face_forward» y «face_up» no son dos direcciones distintas.</translation>
    </message>
    <message>
        <source>Give both, as in [0, 0, 1] and [0, 1, 0].</source>
        <translation>Indique ambas, por ejemplo [0, 0, 1] y [0, 1, 0].</translation>
    </message>
    <message>
        <source>Waiting for headsets…</source>
        <translation>Esperando a los visores…</translation>
    </message>
    <message>
        <source>● %1  %2</source>
        <translation>● %1  %2</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Saved. Preparing the report…</source>
        <translation>Guardado. Preparando el informe…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Address %1</source>
        <translation>Dirección %1</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Puerto %1</translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation>Token %1</translation>
    </message>
    <message>
        <source>Fingerprint %1</source>
        <translation>Huella digital %1</translation>
    </message>
    <message>
        <source>Rehearsal: nothing is kept</source>
        <translation>Ensayo: no se guarda nada</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Mark this moment (M)</source>
        <translation>Marcar este momento (M)</translation>
    </message>
    <message>
        <source>Stop and open the report</source>
        <translation>Detener y abrir el informe</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Tell me when</source>
        <translation>Avisarme cuando</translation>
    </message>
    <message>
        <source>Someone is left out for</source>
        <translation>Alguien quede al margen durante</translation>
    </message>
    <message>
        <source>Someone is silent for</source>
        <translation>Alguien no hable durante</translation>
    </message>
    <message>
        <source>One person dominates for</source>
        <translation>Una persona domine durante</translation>
    </message>
    <message>
        <source>The group is split for</source>
        <translation>El grupo se divida durante</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Nothing calls for your attention.</source>
        <translation>Nada requiere su atención.</translation>
    </message>
    <message>
        <source>Sociogram of the newest window</source>
        <translation>Sociograma de la última ventana</translation>
    </message>
    <message>
        <source>The group shows here once two people have joined.</source>
        <translation>El grupo aparecerá aquí cuando se unan dos personas.</translation>
    </message>
    <message>
        <source>The first window closes in %1.</source>
        <translation>La primera ventana se cierra en %1.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>provisional until the session ends</source>
        <translation>provisional hasta que termine la sesión</translation>
    </message>
    <message>
        <source>data from %1 is missing</source>
        <translation>faltan datos de %1</translation>
    </message>
    <message>
        <source>Sociogram</source>
        <translation>Sociograma</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>%1 de retraso</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>Transmitiendo</translation>
    </message>
    <message>
        <source>Sends no data</source>
        <translation>No envía datos</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Finalizado</translation>
    </message>
    <message>
        <source>gaze</source>
        <translation>mirada</translation>
    </message>
    <message>
        <source>pose</source>
        <translation>pose</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Flujos</translation>
    </message>
    <message>
        <source>Those with data in the last seconds</source>
        <translation>Los que tuvieron datos en los últimos segundos</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>The most that its times may be off by</source>
        <translation>El error máximo que pueden tener sus tiempos</translation>
    </message>
    <message>
        <source>±%L1 ms</source>
        <translation>±%L1 ms</translation>
    </message>
    <message>
        <source>Lines/s</source>
        <translation>Líneas/s</translation>
    </message>
    <message>
        <source>Messages per second</source>
        <translation>Mensajes por segundo</translation>
    </message>
    <message>
        <source>Headsets</source>
        <translation>Visores</translation>
    </message>
    <message>
        <source>Each headset shows here as it connects. Give it the address, the port and the token above.</source>
        <translation>Cada visor aparece aquí al conectarse. Indíquele la dirección, el puerto y el token de arriba.</translation>
    </message>
    <message>
        <source>Receive from headsets</source>
        <translation>Recibir de los visores</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Solo este equipo</translation>
    </message>
    <message>
        <source>The network, encrypted</source>
        <translation>La red, con cifrado</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Cualquiera libre</translation>
    </message>
    <message>
        <source>Every headset must give it. It is never saved.</source>
        <translation>Todos los visores deben presentarlo. Nunca se guarda.</translation>
    </message>
    <message>
        <source>Listen to</source>
        <translation>Escuchar en</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Start listening</source>
        <translation>Empezar a escuchar</translation>
    </message>
    <message>
        <source>Those of this project</source>
        <translation>Los de este proyecto</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>From a saved model…</source>
        <translation>De un modelo guardado…</translation>
    </message>
    <message>
        <source>Choose a saved model</source>
        <translation>Elegir un modelo guardado</translation>
    </message>
    <message>
        <source>Choose a project to record into</source>
        <translation>Elegir un proyecto en el que grabar</translation>
    </message>
    <message>
        <source>MURMR projects (*.murmr);;All files (*)</source>
        <translation>Proyectos de MURMR (*.murmr);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Rehearse with a simulated group</source>
        <translation>Ensayar con un grupo simulado</translation>
    </message>
    <message>
        <source>Rehearse with a recorded session…</source>
        <translation>Ensayar con una sesión grabada…</translation>
    </message>
    <message>
        <source>Watch a group as it works</source>
        <translation>Observe a un grupo mientras trabaja</translation>
    </message>
    <message>
        <source>Headsets stream to this computer. You see who works with whom, and have the report when you stop.</source>
        <translation>Los visores transmiten a este equipo. Usted ve quién trabaja con quién y obtiene el informe al terminar.</translation>
    </message>
    <message>
        <source>No headsets at hand? A rehearsal changes nothing in your project.</source>
        <translation>¿No tiene visores a mano? Un ensayo no cambia nada en su proyecto.</translation>
    </message>
    <message>
        <source>Choose a session</source>
        <translation>Elegir una sesión</translation>
    </message>
    <message>
        <source>Who speaks, and what each pair does, will unfold here.</source>
        <translation>Aquí se irá viendo quién habla y qué hace cada pareja.</translation>
    </message>
    <message>
        <source>%1, though unlike what the model knows</source>
        <translation>%1, aunque distinto de lo que conoce el modelo</translation>
    </message>
    <message>
        <source>Patterns are provisional until the session ends</source>
        <translation>Los patrones son provisionales hasta que termine la sesión</translation>
    </message>
    <message>
        <source>A stronger colour is a stronger tie, provisional until the session ends</source>
        <translation>Un color más intenso indica un vínculo más fuerte, provisional hasta que termine la sesión</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a stream of a person</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <comment>a headset</comment>
        <translation>Desconectado</translation>
    </message>
    <message>
        <source>Confusion</source>
        <comment>the matrix</comment>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>A live session is being recorded. Closing saves it, and ends it for all headsets.</source>
        <translation>Se está grabando una sesión en vivo. Al cerrar, se guarda y termina para todos los visores.</translation>
    </message>
    <message>
        <source>The live session cannot be saved at the moment. Closing loses what is unsaved.</source>
        <translation>La sesión en vivo no se puede guardar ahora. Al cerrar, se pierde lo que no se haya guardado.</translation>
    </message>
    <message>
        <source>The project is being saved again.</source>
        <translation>El proyecto vuelve a guardarse.</translation>
    </message>
    <message>
        <source>This person&apos;s speech comes from a longer file, and counts as missing outside that.</source>
        <translation>El habla de esta persona procede de un archivo más largo, y fuera de él cuenta como ausente.</translation>
    </message>
    <message>
        <source>If they are parts of one recording, join them first.</source>
        <translation>Si son partes de una misma grabación, únalas primero.</translation>
    </message>
    <message>
        <source>The rows leave no gap, so the person counts as speaking throughout.</source>
        <translation>Las filas no dejan ningún hueco, así que se considera que la persona habla todo el tiempo.</translation>
    </message>
    <message>
        <source>If some of them mark silence, remove those.</source>
        <translation>Si algunas marcan silencio, elimínelas.</translation>
    </message>
    <message>
        <source>Ways of working</source>
        <translation>Formas de trabajar</translation>
    </message>
    <message>
        <source>Patterns or phases</source>
        <translation>Patrones o fases</translation>
    </message>
    <message>
        <source>Patterns of pairs</source>
        <translation>Patrones de parejas</translation>
    </message>
    <message>
        <source>Phases of groups</source>
        <translation>Fases de grupos</translation>
    </message>
    <message>
        <source>Where the default method and the paper&apos;s agree</source>
        <translation>Dónde coinciden el método predeterminado y el del artículo</translation>
    </message>
    <message>
        <source>Two methods</source>
        <translation>Dos métodos</translation>
    </message>
    <message>
        <source>Fitting the model</source>
        <translation>Ajustando el modelo</translation>
    </message>
    <message>
        <source>%1 times, %2 in all</source>
        <translation>%1 veces, %2 en total</translation>
    </message>
    <message>
        <source>talk (the shares of speech and of overlap, changes of speaker, and the main speaker&apos;s lead)</source>
        <translation>conversación (proporciones de habla y de solapamiento, cambios de hablante y ventaja del hablante principal)</translation>
    </message>
    <message>
        <source>joint gaze (its share of the time, its fixations and its objects)</source>
        <translation>mirada conjunta (su proporción del tiempo, sus fijaciones y sus objetos)</translation>
    </message>
    <message>
        <source>distance (its logarithm, and the speed, tempo and direction of its change)</source>
        <translation>distancia (su logaritmo y la velocidad, el ritmo y la dirección de su cambio)</translation>
    </message>
    <message>
        <source>Every %1 s, each group and each pair was described by indicators of %2, in the same units for the whole study.</source>
        <translation>Cada %1 s, cada grupo y cada pareja se describieron con indicadores de %2, en las mismas unidades para todo el estudio.</translation>
    </message>
    <message>
        <source>Two hidden Markov models with normal emissions gave each group a sequence of phases, and each pair a sequence of patterns whose probabilities depend on the phase. Missing indicators were left out of the likelihood.</source>
        <translation>Dos modelos ocultos de Markov con emisiones normales dieron a cada grupo una secuencia de fases, y a cada pareja una secuencia de patrones cuyas probabilidades dependen de la fase. Los indicadores ausentes se omitieron de la verosimilitud.</translation>
    </message>
    <message>
        <source>The models were fitted by Viterbi training, joining the two most alike states until all lay at least %1 standard deviations apart. The phases, of which there were %2, were then refined by the Baum–Welch algorithm.</source>
        <translation>Los modelos se ajustaron con entrenamiento de Viterbi, uniendo los dos estados más parecidos hasta que todos distaron al menos %1 desviaciones típicas. Las fases, que fueron %2, se refinaron después con el algoritmo de Baum-Welch.</translation>
    </message>
    <message>
        <source>The models were saved from an earlier analysis with %1 patterns, and applied without further fitting.</source>
        <translation>Los modelos se guardaron de un análisis anterior con %1 patrones y se aplicaron sin más ajuste.</translation>
    </message>
    <message>
        <source>The data was cut into %1 patterns all the same.</source>
        <translation>Aun así, los datos se dividieron en %1 patrones.</translation>
    </message>
    <message>
        <source>Fitted on either half of the sessions alone, the patterns agreed with an adjusted Rand index of %1.</source>
        <translation>Ajustados por separado a cada mitad de las sesiones, los patrones concordaron con un índice de Rand ajustado de %1.</translation>
    </message>
    <message>
        <source>The windows were clustered by those components of their summaries that last over time, and a convolutional and recurrent autoencoder was trained to reproduce these clusters, with seed %1. This is not the paper&apos;s method.</source>
        <translation>Las ventanas se agruparon por los componentes de sus resúmenes que perduran en el tiempo, y se entrenó un autocodificador convolucional y recurrente para reproducir esos grupos, con la semilla %1. Este no es el método del artículo.</translation>
    </message>
    <message>
        <source>A convolutional and recurrent autoencoder embedded the windows in %1 dimensions. It was trained on %L2 windows with seed %3, for %4 epochs on a reconstruction loss and %5 more with a k-means clustering loss of weight %L6.</source>
        <translation>Un autocodificador convolucional y recurrente representó las ventanas en %1 dimensiones. Se entrenó con %L2 ventanas y la semilla %3, durante %4 épocas con una pérdida de reconstrucción y %5 más con una pérdida de k-medias de peso %L6.</translation>
    </message>
    <message>
        <source>The groups&apos; phases came from MURMR&apos;s hidden Markov model.</source>
        <translation>Las fases de los grupos proceden del modelo oculto de Markov de MURMR.</translation>
    </message>
    <message>
        <source>Version 0.1.0 made this run, and found no phases.</source>
        <translation>Esta ejecución la hizo la versión 0.1.0, que no buscaba fases.</translation>
    </message>
    <message>
        <source>Analyse the project again.</source>
        <translation>Analice de nuevo el proyecto.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Weak structure: the data shows no distinct ways of working together, so no finding rests on patterns.</source>
        <translation>Estructura débil: los datos no muestran formas distintas de trabajar juntos, así que ningún hallazgo se basa en patrones.</translation>
    </message>
    <message>
        <source>The sociograms and the patterns follow the paper “%1”.</source>
        <translation>Los sociogramas y los patrones siguen el artículo «%1».</translation>
    </message>
    <message>
        <source>The sociograms follow the paper “%1”.</source>
        <translation>Los sociogramas siguen el artículo «%1».</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Como en el artículo</translation>
    </message>
    <message>
        <source>The default method&apos;s patterns (rows) in the paper&apos;s (columns)</source>
        <translation>Los patrones del método predeterminado (filas) en los del artículo (columnas)</translation>
    </message>
    <message>
        <source>Adjusted Rand index</source>
        <translation>Índice de Rand ajustado</translation>
    </message>
    <message>
        <source>Over the whole study, the adjusted Rand index is %L1, where 1 is full agreement and 0 is chance.</source>
        <translation>En todo el estudio, el índice de Rand ajustado es %L1, donde 1 es acuerdo total y 0 es azar.</translation>
    </message>
    <message>
        <source>Agreement in each session</source>
        <translation>Acuerdo en cada sesión</translation>
    </message>
    <message>
        <source>How far apart the two most alike patterns are</source>
        <translation>Cuánto distan los dos patrones más parecidos</translation>
    </message>
    <message>
        <source>Standard deviations</source>
        <translation>Desviaciones típicas</translation>
    </message>
    <message>
        <source>The two most alike patterns</source>
        <translation>Los dos patrones más parecidos</translation>
    </message>
    <message>
        <source>Needed to be distinct</source>
        <translation>Necesario para ser distintos</translation>
    </message>
    <message>
        <source>Each row changes one thing in the paper&apos;s network; a better one separates the summaries of unseen sessions more, and reconstructs them with less error.</source>
        <translation>Cada fila cambia una cosa en la red del artículo; una mejor separa más los resúmenes de sesiones no vistas y los reconstruye con menos error.</translation>
    </message>
    <message>
        <source>Each row is a pattern of the default method, and says how the paper&apos;s method sorts its windows. The two agree where each row falls mostly in a column of its own.</source>
        <translation>Cada fila es un patrón del método predeterminado e indica cómo clasifica sus ventanas el método del artículo. Los dos coinciden cuando cada fila cae sobre todo en una columna propia.</translation>
    </message>
    <message>
        <source>Each cell says how far a feature lies above or below its usual level during a pattern: the study&apos;s level or, under the paper&apos;s method, the pair&apos;s.</source>
        <translation>Cada celda indica cuánto queda una característica por encima o por debajo de su nivel habitual durante un patrón: el del estudio o, con el método del artículo, el de la pareja.</translation>
    </message>
    <message>
        <source>The default method takes the largest number at which all patterns are distinct. The paper&apos;s goes by inertia, silhouette and stability.</source>
        <translation>El método predeterminado toma el mayor número con el que todos los patrones son distintos. El del artículo se guía por la inercia, la silueta y la estabilidad.</translation>
    </message>
    <message>
        <source>Someone in the group speaks %L1% of the time.</source>
        <translation>Alguien del grupo habla el %L1 % del tiempo.</translation>
    </message>
    <message>
        <source>Someone in the group speaks %L1% of the time, and another takes over every %L2 s.</source>
        <translation>Alguien del grupo habla el %L1 % del tiempo, y otra persona toma la palabra cada %L2 s.</translation>
    </message>
    <message>
        <source>One of the two speaks %L1% of the time.</source>
        <translation>Uno de los dos habla el %L1 % del tiempo.</translation>
    </message>
    <message>
        <source>One of the two speaks %L1% of the time, and they swap turns every %L2 s.</source>
        <translation>Uno de los dos habla el %L1 % del tiempo, y se turnan cada %L2 s.</translation>
    </message>
    <message>
        <source>They look at the same thing %L1% of the time.</source>
        <translation>Miran lo mismo el %L1 % del tiempo.</translation>
    </message>
    <message>
        <source>Any two people look at the same thing %L1% of the time.</source>
        <translation>Dos personas cualesquiera miran lo mismo el %L1 % del tiempo.</translation>
    </message>
    <message>
        <source>They are about %L1 m apart.</source>
        <translation>Están a unos %L1 m.</translation>
    </message>
    <message>
        <source>People are about %L1 m apart.</source>
        <translation>Las personas están a unos %L1 m.</translation>
    </message>
    <message>
        <source>A typical episode lasts %L1 s.</source>
        <translation>Un episodio típico dura %L1 s.</translation>
    </message>
    <message>
        <source>The model is %L1% sure on average.</source>
        <translation>El modelo tiene una certeza media del %L1 %.</translation>
    </message>
    <message>
        <source>Weak structure: the study shows no distinct ways of working, so its patterns only cut up a continuum.</source>
        <translation>Estructura débil: el estudio no muestra formas de trabajar distintas, así que sus patrones solo dividen un continuo.</translation>
    </message>
    <message>
        <source>Another number of patterns will not change that. Add sessions or streams, check that the microphones and tracking worked, or describe the study by its sociograms.</source>
        <translation>Otro número de patrones no lo cambiará. Añada sesiones o flujos, compruebe que los micrófonos y el seguimiento funcionaron, o describa el estudio con sus sociogramas.</translation>
    </message>
    <message>
        <source>%1 of %2 windows get no pattern, as under half of their values are known.</source>
        <translation>%1 de %2 ventanas no reciben patrón, porque se conoce menos de la mitad de sus valores.</translation>
    </message>
    <message>
        <source>If a stream is missing, set “features” to those that the session has.</source>
        <translation>Si falta un flujo, ponga en «features» las características que tiene la sesión.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>%1, %L2% sure</source>
        <translation>%1, certeza del %L2 %</translation>
    </message>
    <message>
        <source>%1 had %2 of the talk.</source>
        <translation>%1 tuvo el %2 de la conversación.</translation>
    </message>
</context>
<context>
    <name>murmr::TimelineCard</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Plot</source>
        <extracomment>Before the choice of the measure to plot.</extracomment>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Plotted measure</source>
        <translation>Medida representada</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Show the Whole Session</source>
        <translation>Mostrar toda la sesión</translation>
    </message>
    <message>
        <source>Mark from the Playhead</source>
        <translation>Marcar desde el cursor</translation>
    </message>
    <message>
        <source>Mark up to the Playhead</source>
        <translation>Marcar hasta el cursor</translation>
    </message>
    <message>
        <source>Clear the Marks</source>
        <translation>Borrar las marcas</translation>
    </message>
    <message>
        <source>Write a Note…</source>
        <translation>Escribir una nota…</translation>
    </message>
</context>
<context>
    <name>murmr::TopBar</name>
    <message>
        <source>Simulated study</source>
        <translation>Estudio simulado</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>The results are from before your changes.</source>
        <translation>Los resultados son anteriores a sus cambios.</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Solo lectura</translation>
    </message>
</context>
<context>
    <name>murmr::TransportBar</name>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>Playback speed ([ and ])</source>
        <translation>Velocidad de reproducción ([ y ])</translation>
    </message>
    <message>
        <source>The playhead, and the length of the session</source>
        <translation>La posición del cursor y la duración de la sesión</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Fotograma siguiente</translation>
    </message>
    <message>
        <source>Loop the Window or Span</source>
        <translation>Repetir la ventana o el tramo</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
</context>
<context>
    <name>murmr::VideoCard</name>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Show Everyone&apos;s Video</source>
        <translation>Mostrar el video de todos</translation>
    </message>
    <message>
        <source>Enlarge a Video</source>
        <translation>Ampliar un video</translation>
    </message>
    <message>
        <source>No video of %1</source>
        <translation>No hay video de %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>murmr::VideoSource</name>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>%1 cannot be played.</source>
        <translation>No se puede reproducir %1.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>The video is damaged here.</source>
        <translation>El video está dañado aquí.</translation>
    </message>
    <message>
        <source>The video starts at %1.</source>
        <translation>El video empieza en %1.</translation>
    </message>
    <message>
        <source>The video goes on at %1.</source>
        <translation>El video continúa en %1.</translation>
    </message>
    <message>
        <source>The video ended at %1.</source>
        <translation>El video terminó en %1.</translation>
    </message>
    <message>
        <source>The video ended before the session.</source>
        <translation>El video terminó antes de la sesión.</translation>
    </message>
</context>
<context>
    <name>murmr::VideoView</name>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>Video of %1</source>
        <translation>Video de %1</translation>
    </message>
    <message>
        <source>No video was recorded.</source>
        <translation>No se grabó video.</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Sin sonido</translation>
    </message>
    <message>
        <source>%1 ●</source>
        <translation>%1 ●</translation>
    </message>
    <message>
        <source>%1 · speaking</source>
        <translation>%1 · hablando</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Localizar %1</translation>
    </message>
</context>
<context>
    <name>murmr::VoicesView</name>
    <message>
        <source>Who speaks</source>
        <translation>Quién habla</translation>
    </message>
    <message>
        <source>This session has sound, but no video. Press Space to listen.</source>
        <translation>Esta sesión tiene sonido, pero no video. Pulse Espacio para escuchar.</translation>
    </message>
    <message>
        <source>This session has no video or sound. Space still plays it in the other views.</source>
        <translation>Esta sesión no tiene video ni sonido. Aun así, Espacio la reproduce en las demás vistas.</translation>
    </message>
</context>
<context>
    <name>murmr::WaveformChart</name>
    <message>
        <source>Waveforms</source>
        <translation>Formas de onda</translation>
    </message>
    <message>
        <source>Drag a waveform to move its file. Scroll to zoom. The line below it is the person&apos;s speech.</source>
        <translation>Arrastre una forma de onda para mover su archivo. Use la rueda para hacer zoom. La línea de debajo es el habla de la persona.</translation>
    </message>
    <message>
        <source>This session has no sound.</source>
        <translation>Esta sesión no tiene sonido.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>murmr::WelcomePage</name>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Abrir un proyecto…</translation>
    </message>
    <message>
        <source>Try a simulated study</source>
        <translation>Probar un estudio simulado</translation>
    </message>
    <message>
        <source>Drop a folder of recordings here</source>
        <translation>Suelte aquí una carpeta de grabaciones</translation>
    </message>
    <message>
        <source>MURMR shows who worked with whom, when, and what that looked like.</source>
        <translation>MURMR muestra quién trabajó con quién, cuándo y de qué manera.</translation>
    </message>
    <message>
        <source>Explore a study</source>
        <translation>Explorar un estudio</translation>
    </message>
    <message>
        <source>A folder for each session, and in it one for each person, with any of speech, gaze, pose, sound and video.</source>
        <translation>Una carpeta por sesión y, dentro, una por persona, con lo que haya de habla, mirada, pose, sonido y video.</translation>
    </message>
    <message>
        <source>Label video</source>
        <translation>Etiquetar video</translation>
    </message>
    <message>
        <source>Were you sent a coder pack? Watch its clips, and press a key for each.</source>
        <translation>¿Le enviaron un paquete de codificación? Vea sus clips y pulse una tecla para cada uno.</translation>
    </message>
    <message>
        <source>Open a coder pack…</source>
        <translation>Abrir un paquete…</translation>
    </message>
    <message>
        <source>Debrief a group</source>
        <translation>Puesta en común</translation>
    </message>
    <message>
        <source>Turn the folder of one session into a report to talk over.</source>
        <translation>Convierta la carpeta de una sesión en un informe para comentar con el grupo.</translation>
    </message>
    <message>
        <source>Choose a session…</source>
        <translation>Elegir una sesión…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Watch one live</source>
        <translation>Seguir una en vivo</translation>
    </message>
</context>
<context>
    <name>murmr::WindowList</name>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Open in Explore</source>
        <translation>Abrir en Explorar</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 («%2»)</translation>
    </message>
</context>
<context>
    <name>murmr::live::Monitor</name>
    <message>
        <source>“%1” is saved, but was not analysed. The Study workspace says what it lacks.</source>
        <translation>«%1» se guardó, pero no se analizó. El espacio de trabajo Estudio indica qué le falta.</translation>
    </message>
    <message>
        <source>Marked live at %1</source>
        <translation>Marcado en vivo en %1</translation>
    </message>
    <message>
        <source>Mark a moment</source>
        <translation>Marcar un momento</translation>
    </message>
</context>
<context>
    <name>murmr::report::ReportForm</name>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Objeto del informe</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language of the report</source>
        <translation>El idioma del informe</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>A title of your own</source>
        <translation>Un título propio</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Notes for the first page</source>
        <translation>Notas para la primera página</translation>
    </message>
    <message>
        <source>Pseudonyms</source>
        <translation>Seudónimos</translation>
    </message>
    <message>
        <source>Holds for everything that you save or export here.</source>
        <translation>Se aplica a todo lo que guarde o exporte aquí.</translation>
    </message>
    <message>
        <source>After the first page</source>
        <translation>Tras la primera página</translation>
    </message>
    <message>
        <source>Pseudonyms, and no stills</source>
        <translation>Seudónimos y sin fotogramas</translation>
    </message>
</context>
<context>
    <name>murmr::report::ReportPage</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Guardar como HTML…</translation>
    </message>
    <message>
        <source>As PDF…</source>
        <translation>Como PDF…</translation>
    </message>
    <message>
        <source>As HTML…</source>
        <translation>Como HTML…</translation>
    </message>
    <message>
        <source>Everything…</source>
        <translation>Todo…</translation>
    </message>
    <message>
        <source>Tables as CSV, with a Dictionary…</source>
        <translation>Tablas como CSV, con diccionario…</translation>
    </message>
    <message>
        <source>Graphs as GraphML and GEXF…</source>
        <translation>Grafos como GraphML y GEXF…</translation>
    </message>
    <message>
        <source>ELAN Files…</source>
        <translation>Archivos ELAN…</translation>
    </message>
    <message>
        <source>Speech as RTTM…</source>
        <translation>Habla como RTTM…</translation>
    </message>
    <message>
        <source>Figures as SVG…</source>
        <translation>Figuras como SVG…</translation>
    </message>
    <message>
        <source>All sessions&apos; reports</source>
        <translation>Informes de todas las sesiones</translation>
    </message>
    <message>
        <source>Export data</source>
        <translation>Exportar datos</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Puesta en común</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>Drop a session&apos;s folder here to get its report. It is not added to the project.</source>
        <translation>Suelte aquí la carpeta de una sesión para obtener su informe. No se añade al proyecto.</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>Sesión: %1</translation>
    </message>
    <message>
        <source>The whole study</source>
        <translation>Todo el estudio</translation>
    </message>
    <message>
        <source>Debrief: %1</source>
        <translation>Puesta en común: %1</translation>
    </message>
    <message>
        <source>Drop a session&apos;s folder here, or analyse a project, to see a report.</source>
        <translation>Para ver un informe, suelte aquí la carpeta de una sesión o analice un proyecto.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Escribiendo…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>Choose where to put the reports</source>
        <translation>Elegir dónde guardar los informes</translation>
    </message>
    <message>
        <source>Session reports</source>
        <translation>Informes de las sesiones</translation>
    </message>
    <message>
        <source>Choose where to put the export</source>
        <translation>Elegir dónde guardar la exportación</translation>
    </message>
    <message>
        <source>MURMR export</source>
        <translation>Exportación de MURMR</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exportado a %1.</translation>
    </message>
    <message>
        <source>Choose a session</source>
        <translation>Elegir una sesión</translation>
    </message>
    <message>
        <source>Reading and analysing the session…</source>
        <translation>Leyendo y analizando la sesión…</translation>
    </message>
</context>
</TS>
