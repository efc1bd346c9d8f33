/**
 * Bakes every bank of sounds to WAV files during the build. It and the packages under it need only
 * the JDK, and none of them ships in the app.
 */
package toybench.assets.sound;
