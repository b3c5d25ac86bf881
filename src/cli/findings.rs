//! The lines that `doctor` and `status` print.

use std::io::{self, Write};

use anyhow::{Result, bail};

#[derive(Default)]
pub struct Findings {
    pub faults: usize,
}

impl Findings {
    pub fn ok(&self, topic: &str, text: &str) -> io::Result<()> {
        writeln!(io::stdout(), "ok     {topic}: {text}")
    }

    pub fn fault(&mut self, topic: &str, text: &str) -> io::Result<()> {
        self.faults += 1;
        writeln!(io::stdout(), "FAULT  {topic}: {text}")
    }

    pub fn note<T>(
        &mut self,
        topic: &str,
        finding: Result<T>,
        describe: impl Fn(&T) -> String,
    ) -> io::Result<Option<T>> {
        match &finding {
            Ok(sound) => self.ok(topic, &describe(sound))?,
            Err(error) => self.fault(topic, &format!("{error:#}"))?,
        }
        Ok(finding.ok())
    }

    pub fn verdict(self) -> Result<()> {
        match self.faults {
            0 => Ok(()),
            1 => bail!("1 fault"),
            faults => bail!("{faults} faults"),
        }
    }
}
