use clap::Parser;

use super::*;

#[derive(Parser)]
struct Serve {
    #[command(flatten)]
    args: Args,
}

#[test]
fn whatever_is_asked_of_a_build_without_the_server_it_says_how_to_get_one() {
    for line in ["serve", "serve --listen 127.0.0.1:0 --open", "serve invite Ada --data here"] {
        let outcome = run(Serve::try_parse_from(line.split(' ')).unwrap().args);
        assert!(
            matches!(outcome, Err(Failure::Failed(words)) if words.contains("--features serve")),
            "{line}"
        );
    }
}
