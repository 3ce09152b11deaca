// The group's home.
import { followTheGroup } from "./live.js";

followTheGroup();
