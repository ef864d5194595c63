# One line a scene. THREADS also builds it with pthreads, for a scene that gains from them.
backlit_scene(anodize)
backlit_scene(constellation THREADS)
backlit_scene(lattice)
backlit_scene(led-matrix)
backlit_scene(cyberscape THREADS)
backlit_scene(liquid-heart THREADS)
