//! A line chart with a logarithmic axis.

use crate::Paint;
use crate::picture::{Picture, text};

/// The area inside the axes, and the margins for their labels.
const WIDTH: i32 = 520;
const HEIGHT: i32 = 360;
const LEFT: i32 = 96;
const TOP: i32 = 8;
const BOTTOM: i32 = 46;
/// The maximum number of labels along an axis.
const TICKS: u64 = 16;
/// Okabe and Ito's colours, which colour-blind readers can tell apart. Further series are dashed.
const COLOURS: [u32; 6] = [0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x333333];
const DASHES: [&str; 3] = ["none", "7 4", "2 3"];

impl Picture {
    /// A line chart with a logarithmic vertical axis. Each of `series` is a name, and points from left
    /// to right. Values below 1 are left out.
    pub fn log_plot(series: &[(String, Vec<(u64, f64)>)], [x_name, y_name]: [&str; 2]) -> Self {
        let shown = |points: &[(u64, f64)]| -> Vec<_> {
            points.iter().copied().filter(|&(_, y)| (1.0..f64::INFINITY).contains(&y)).collect()
        };
        let all: Vec<_> = series.iter().flat_map(|(_, points)| shown(points)).collect();
        let most = all.iter().map(|point| point.0).max().unwrap_or(0).max(1);
        let steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let step = steps.into_iter().find(|&step| most / step <= TICKS).unwrap_or(most);
        let ticks = most.div_ceil(step);
        let decades = all.iter().map(|point| point.1.log10().ceil()).fold(1.0, f64::max);
        let x_of = |x: u64| {
            LEFT + (f64::from(WIDTH) * x as f64 / ticks as f64 / step as f64).round() as i32
        };
        let y_of = |power: f64| TOP + (f64::from(HEIGHT) * (1.0 - power / decades)).round() as i32;

        let mut body = String::new();
        for power in (0..=decades as u64).step_by((decades as u64).div_ceil(TICKS) as usize) {
            let y = y_of(power as f64);
            let label =
                if power < 7 { 10u64.pow(power as u32).to_string() } else { format!("1e{power}") };
            body += &format!("<path d=\"M{LEFT} {y}h{WIDTH}\" stroke=\"#ddd8cc\"/>\n");
            body += &anchored("end", text((LEFT - 8, y), 12, "#444", &label));
        }
        for x in (0..=ticks).map(|tick| tick.saturating_mul(step)) {
            body += &format!("<path d=\"M{} {}v5\" stroke=\"#444\"/>\n", x_of(x), TOP + HEIGHT);
            body += &text((x_of(x), TOP + HEIGHT + 15), 12, "#444", &x.to_string());
        }
        body += &format!(
            "<path d=\"M{LEFT} {TOP}v{HEIGHT}h{WIDTH}\" fill=\"none\" stroke=\"#444\"/>\n"
        );
        body += &text((LEFT + WIDTH / 2, TOP + HEIGHT + 38), 14, "#222", x_name);
        let y_label = text((-TOP - HEIGHT / 2, 10), 14, "#222", y_name);
        body += &format!("<g transform=\"rotate(-90)\">{y_label}</g>\n");

        let key = LEFT + WIDTH + 20;
        for (number, (name, points)) in series.iter().enumerate() {
            let colour = Paint::hex(COLOURS[number % COLOURS.len()]);
            let dashes = DASHES[number / COLOURS.len() % DASHES.len()];
            let spot = |(x, y): (u64, f64)| (x_of(x), y_of(y.log10()));
            let spots: Vec<_> = shown(points).into_iter().map(spot).collect();
            let line = |spots: &[(i32, i32)]| {
                let list: Vec<_> = spots.iter().map(|(x, y)| format!("{x},{y}")).collect();
                format!(
                    "<polyline points=\"{}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"2\" \
                     stroke-dasharray=\"{dashes}\"/>\n",
                    list.join(" ")
                )
            };
            body += &line(&spots);
            for (x, y) in spots {
                body += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"3\" fill=\"{colour}\"/>\n");
            }
            let y = TOP + 8 + 21 * number as i32;
            body += &line(&[(key, y), (key + 28, y)]);
            body += &anchored("start", text((key + 36, y), 13, "#222", name));
        }
        let longest = series.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
        Self {
            width: key + 36 + 7 * longest as i32,
            height: TOP + HEIGHT.max(21 * series.len() as i32) + BOTTOM,
            description: format!("A chart of {y_name} against {x_name}"),
            body,
        }
    }
}

fn anchored(anchor: &str, text: String) -> String {
    format!("<g text-anchor=\"{anchor}\">{text}</g>\n")
}
