// The group's home.
import { followTheGroup } from "./group_live.js";

followTheGroup();
