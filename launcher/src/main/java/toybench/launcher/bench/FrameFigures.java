package toybench.launcher.bench;

/**
 * What a scene costs in a window.
 *
 * @param appMsP99 our own work in a frame: the tick, the view and the HUD
 * @param heapMb in use after a collection, with the scene still open
 * @param entities the mean over the frames
 */
public record FrameFigures(
    double frameMs, double emptyFrameMs, double appMsP99, double heapMb, double entities) {

  public double frameRatio() {
    return frameMs / emptyFrameMs;
  }
}
