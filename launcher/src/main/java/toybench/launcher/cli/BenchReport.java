package toybench.launcher.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.Decimals;
import toybench.engine.json.Json;
import toybench.engine.tiles.Area;
import toybench.launcher.bench.BrushFigures;
import toybench.launcher.bench.FrameFigures;
import toybench.launcher.bench.HeadlessFigures;
import toybench.launcher.bench.LabFigures;
import toybench.launcher.bench.ScalingFigures;
import toybench.launcher.bench.StartupFigures;

/**
 * One game's figures. Scripts read the JSON, so its keys stay, in their order, and new ones go
 * last.
 *
 * @param frames null where nothing could be drawn
 * @param scaling null for a game with no such check
 * @param brush null for a game with no tile levels, and where nothing could be drawn
 * @param lab null on a machine with one core
 * @param startup the launcher's, and so the same for every game; null if it was not measured
 */
record BenchReport(
    String game,
    long seed,
    HeadlessFigures headless,
    @Nullable FrameFigures frames,
    @Nullable ScalingFigures scaling,
    @Nullable BrushFigures brush,
    @Nullable LabFigures lab,
    @Nullable StartupFigures startup) {

  private static final MathContext DIGITS = new MathContext(4);

  ObjectNode toJson() {
    ObjectNode line = Json.object().put("game", game);
    line.put("frameRatio", drawn(FrameFigures::frameRatio));
    line.put("appMsP99", drawn(FrameFigures::appMsP99));
    line.put("timesRealTime", rounded(headless.timesRealTime()));
    line.put("bytesPerTick", rounded(headless.bytesPerTick()));
    line.put("heapMb", drawn(FrameFigures::heapMb));
    line.put("frameMs", drawn(FrameFigures::frameMs));
    line.put("emptyFrameMs", drawn(FrameFigures::emptyFrameMs));
    line.put("entities", drawn(figures -> Math.rint(figures.entities())));
    line.put("seed", seed);
    if (scaling == null) {
      line.putNull("scaling");
    } else {
      ObjectNode crowds = line.putObject("scaling").put("ratio", rounded(scaling.ratio()));
      put(scaling.small(), crowds.putObject("small"));
      put(scaling.large(), crowds.putObject("large"));
    }
    if (brush == null) {
      line.putNull("brush");
    } else {
      line.putObject("brush")
          .put("ratio", rounded(brush.ratio()))
          .put("smallMs", rounded(brush.smallMs()))
          .put("largeMs", rounded(brush.largeMs()))
          .put("largeEntities", brush.largeEntities());
    }
    if (lab == null) {
      line.putNull("lab");
    } else {
      line.putObject("lab")
          .put("speedUp", rounded(lab.speedUp()))
          .put("oneThreadRunsPerSecond", rounded(lab.oneThreadRunsPerSecond()))
          .put("twoThreadRunsPerSecond", rounded(lab.twoThreadRunsPerSecond()));
    }
    if (startup == null) {
      line.putNull("startup");
    } else {
      line.putObject("startup")
          .put("ratio", rounded(startup.ratio()))
          .put("launcherMs", rounded(startup.launcherMs()))
          .put("bareMs", rounded(startup.bareMs()));
    }
    return line;
  }

  List<String> toText() {
    List<String> lines = new ArrayList<>();
    lines.add(game + " seed " + seed);
    if (frames == null) {
      lines.add(row("frame", "not measured"));
    } else {
      lines.add(
          row(
              "frame",
              "%s ms with %d entities, %s times an empty scene's %s ms"
                  .formatted(
                      text(frames.frameMs()),
                      Math.round(frames.entities()),
                      text(frames.frameRatio()),
                      text(frames.emptyFrameMs()))));
      lines.add(row("our work", text(frames.appMsP99()) + " ms a frame, 99th percentile"));
      lines.add(row("heap", text(frames.heapMb()) + " MB after collection"));
    }
    lines.add(row("headless", text(headless.timesRealTime()) + " times real time"));
    lines.add(row("allocation", text(headless.bytesPerTick()) + " bytes a tick"));
    lines.add(row("second core", lab == null ? "not measured: there is only one" : text(lab)));
    if (scaling != null) {
      lines.add(row("small crowd", text(scaling.small())));
      lines.add(
          row("large crowd", text(scaling.large()) + ", " + text(scaling.ratio()) + " times that"));
    }
    if (brush != null) {
      Area large = BrushFigures.LARGE;
      lines.add(
          row(
              "brush",
              "%s ms a stroke on %d x %d tiles, %s times one screen's %s ms"
                  .formatted(
                      text(brush.largeMs()),
                      large.width(),
                      large.height(),
                      text(brush.ratio()),
                      text(brush.smallMs()))));
    }
    if (startup != null) {
      lines.add(
          row(
              "launcher",
              "%s ms to its first frame, %s times a bare window's %s ms"
                  .formatted(
                      text(startup.launcherMs()), text(startup.ratio()), text(startup.bareMs()))));
    }
    return lines;
  }

  private @Nullable Double drawn(ToDoubleFunction<FrameFigures> figure) {
    return frames == null ? null : rounded(figure.applyAsDouble(frames));
  }

  private static void put(ScalingFigures.Crowd crowd, ObjectNode into) {
    into.put("entities", crowd.entities()).put("tickMs", rounded(crowd.tickMs()));
  }

  private static String row(String name, String figures) {
    return "  %-12s %s".formatted(name, figures);
  }

  private static String text(ScalingFigures.Crowd crowd) {
    return text(crowd.tickMs()) + " ms a tick with " + crowd.entities() + " entities";
  }

  private static String text(LabFigures lab) {
    return "a speed-up of %s: the lab plays %s runs a second on one thread, and %s on two"
        .formatted(
            text(lab.speedUp()),
            text(lab.oneThreadRunsPerSecond()),
            text(lab.twoThreadRunsPerSecond()));
  }

  private static String text(double figure) {
    return Decimals.format(rounded(figure));
  }

  private static double rounded(double figure) {
    return BigDecimal.valueOf(figure).round(DIGITS).doubleValue();
  }
}
