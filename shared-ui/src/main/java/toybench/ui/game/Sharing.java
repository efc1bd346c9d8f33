package toybench.ui.game;

import javafx.scene.image.Image;

/** The ways in which the run that has just ended can be shared. */
public interface Sharing {
  /** Copies a link that opens this seed with this score to beat. */
  void copyChallenge();

  /** Saves a picture that the game has drawn, and shows it. */
  void savePicture(Image picture);

  /** Makes a video from the run's replay, with progress and Cancel, and previews it. */
  void makeVideo();
}
