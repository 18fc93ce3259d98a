"""Three layers an area, each 640 wide and seamless in x: the sky, a far skyline and a near one."""
