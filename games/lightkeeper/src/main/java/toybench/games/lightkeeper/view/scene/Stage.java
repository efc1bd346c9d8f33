package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.ui.pixel.Raster;

/** Draws a journey, frame by frame. */
public final class Stage {
  public static final int WIDTH = 426;
  public static final int HEIGHT = 240;

  private final Raster frame = new Raster(WIDTH, HEIGHT);

  public Stage(Sprites sprites) {}

  public static Raster wholeLevel(Course course) {
    return new Raster(course.map().columns() * 14, course.map().rows() * 14);
  }

  public void show(Journey journey) {}

  public void setPalette(Palette palette) {}

  public void setReducedMotion(boolean reduced) {}

  public void setShake(boolean shake) {}

  public void setShowColliders(boolean show) {}

  public void setTouring(boolean touring) {}

  public void onTick(Journey journey) {}

  public Raster draw(Journey journey, double betweenTicks, double seconds) {
    frame.fill(0, 0, WIDTH, HEIGHT, 0xff203040);
    return frame;
  }
}
