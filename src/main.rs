fn main() -> std::process::ExitCode {
    robot_arena::run_command_line()
}
