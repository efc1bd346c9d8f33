/** ODD ARMS' toys, each as a detailed model and a simple one. They face +Z and stand on y = 0. */
package toybench.assets.models.oddarms;
