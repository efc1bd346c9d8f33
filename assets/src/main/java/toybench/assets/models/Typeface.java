package toybench.assets.models;

import java.net.URL;
import java.util.Objects;
import javafx.scene.text.Font;

/** The bundled fonts that models are lettered in. */
public enum Typeface {
  CONDENSED("BebasNeue-Bold.otf"),
  PLAIN("Inter-Bold.otf");

  private final String file;

  Typeface(String file) {
    this.file = file;
  }

  Font load(double size) {
    URL url = Typeface.class.getResource("/toybench/ui/theme/fonts/" + file);
    return Font.loadFont(Objects.requireNonNull(url, file).toExternalForm(), size);
  }
}
