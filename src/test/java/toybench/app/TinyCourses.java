package toybench.app;

import java.nio.charset.StandardCharsets;
import toybench.engine.document.UserFiles;
import toybench.launcher.store.Home;

/** Mouse House courses that are quick to draw and to run. The mouse starts facing along -Z. */
final class TinyCourses {
  private TinyCourses() {}

  /** {@code dash}: a wedge and the golden cheese ahead, and a trap behind. */
  static void writeDash(Home home) {
    write(
        home,
        "dash",
        """
        {"kind": "start", "at": {"x": 0, "y": 0, "z": 0}, "turn": 180},
        {"kind": "cheese", "at": {"x": 0, "y": 0, "z": -3}},
        {"kind": "cheese", "at": {"x": 12, "y": 0, "z": 12}},
        {"kind": "trap", "at": {"x": 0, "y": 0, "z": 5}},
        {"kind": "golden-cheese", "at": {"x": 0, "y": 0, "z": -9}}
        """);
  }

  /** {@code ledge}: a start on a pile of books, far above the floor. */
  static void writeLedge(Home home) {
    write(
        home,
        "ledge",
        """
        {"kind": "books", "at": {"x": 0, "y": 0, "z": 0}},
        {"kind": "start", "at": {"x": 0, "y": 5, "z": 0}, "turn": 180},
        {"kind": "golden-cheese", "at": {"x": 14, "y": 0, "z": 14}}
        """);
  }

  private static void write(Home home, String id, String pieces) {
    String json =
        """
        {"format": "toybench/mouse-house/course", "version": 1, "name": {"en": "%s"},
         "room": {"decor": "kitchen", "width": 40, "depth": 40, "height": 20},
         "pieces": [%s]}
        """
            .formatted(id, pieces);
    UserFiles.save(
        home.pack().resolve("mouse-house/courses/" + id + ".json"),
        json.getBytes(StandardCharsets.UTF_8));
  }
}
