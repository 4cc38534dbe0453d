//! A benchmark as SVG plots. Each solver has a mark of its own as well as a colour.

use std::ops::Range;

use nqueens_compare::{Point, Report, Series, plain_text};
use nqueens_core::Task;
use plotters::coord::Shift;
use plotters::coord::ranged1d::{AsRangedCoord, ValueFormatter};
use plotters::element::ComposedElement;
use plotters::prelude::*;

const WIDTH: u32 = 520;
const CHART_HEIGHT: u32 = 370;
const LEGEND_LINE: u32 = 22;
const FONT: (&str, u32) = ("sans-serif", 18);
/// The study page restyles these three by their values, for its dark theme.
const PAPER: RGBColor = RGBColor(0xff, 0xff, 0xff);
const INK: RGBColor = RGBColor(0x22, 0x22, 0x22);
const GRID: RGBColor = RGBColor(0xe0, 0xe0, 0xe0);
/// Mid tones, which stand out from white and from black.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x2b, 0x83, 0xd6),
    RGBColor(0xc2, 0x5f, 0xa5),
    RGBColor(0x86, 0x86, 0x86),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xb8, 0x86, 0x0b),
    RGBColor(0x8c, 0x6b, 0xe8),
];
const SHAPES: [&[(i32, i32)]; 5] = [
    &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
    &[(0, -5), (5, 4), (-5, 4)],
    &[(0, -5), (5, 0), (0, 5), (-5, 0)],
    &[(0, 5), (5, -4), (-5, -4)],
    &[(-2, -4), (2, -4), (4, -2), (4, 2), (2, 4), (-2, 4), (-4, 2), (-4, -2)],
];
/// Beyond this size n is on a log scale too.
const LARGEST_LINEAR: f64 = 64.0;
/// Such a scale squeezes the searches together, so they get a plot of their own up to this size.
const CLOSE_UP: f64 = 32.0;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Mark<'a, At> =
    ComposedElement<At, SVGBackend<'a>, Polygon<(i32, i32)>, PathElement<(i32, i32)>>;

/// What a plot shows against n.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// The median time.
    Time,
    /// The candidates tried.
    Work,
}

/// The plotting library refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot draw the plot: {0}")]
pub struct PlotError(String);

fn failed(error: impl std::fmt::Display) -> PlotError {
    PlotError(error.to_string())
}

/// One measure of one task; `None` if the report has no such figures.
pub fn plot(report: &Report, task: Task, measure: Measure) -> Result<Option<String>, PlotError> {
    Chart::new(report, task, measure).svg()
}

/// The time and the work of each task that was measured.
pub(crate) fn rows(report: &Report) -> Vec<[Chart; 2]> {
    let mut rows = Vec::new();
    for &task in Task::EVERY {
        let row = [Measure::Time, Measure::Work].map(|measure| Chart::new(report, task, measure));
        rows.extend(row[0].is_wide().then(|| row.each_ref().map(Chart::close_up)));
        rows.push(row);
    }
    rows.retain(|[time, _]| !time.curves.is_empty());
    rows
}

/// One picture with a row for each task: its time, and its work.
pub fn plots(report: &Report) -> Result<String, PlotError> {
    let rows = rows(report);
    let height = |row: &[Chart; 2]| row[0].height().max(row[1].height());
    picture((2 * WIDTH, rows.iter().map(height).sum::<u32>().max(1)), |area| {
        let mut rest = area.clone();
        for row in &rows {
            let (band, below) = rest.split_vertically(height(row));
            let charts = row.iter().zip(band.split_evenly((1, 2)));
            charts
                .filter(|(chart, _)| !chart.curves.is_empty())
                .try_for_each(|(chart, area)| chart.draw(&area))?;
            rest = below;
        }
        Ok(())
    })
}

fn picture(
    size: (u32, u32),
    draw: impl FnOnce(&Area<'_>) -> Result<(), PlotError>,
) -> Result<String, PlotError> {
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
    area.fill(&PAPER).map_err(failed)?;
    draw(&area)?;
    area.present().map_err(failed)?;
    drop(area);
    Ok(svg)
}

#[derive(Clone)]
struct Curve {
    label: String,
    /// The solver's place in the report, so that it looks the same in every plot.
    look: usize,
    points: Vec<(f64, f64)>,
}

impl Curve {
    fn line(&self) -> ShapeStyle {
        COLOURS[self.look % COLOURS.len()].stroke_width(2)
    }

    fn mark<'a, At>(&self, at: At) -> Mark<'a, At> {
        let shape = SHAPES[self.look % SHAPES.len()];
        let colour = COLOURS[self.look % COLOURS.len()];
        let fill = if (self.look / SHAPES.len()).is_multiple_of(2) { colour } else { PAPER };
        let outline = PathElement::new([shape, &shape[..1]].concat(), colour);
        EmptyElement::at(at) + Polygon::new(shape, fill) + outline
    }
}

pub(crate) struct Chart {
    pub(crate) title: String,
    measure: Measure,
    curves: Vec<Curve>,
}

impl Chart {
    fn new(report: &Report, task: Task, measure: Measure) -> Self {
        let mut names = Vec::new();
        for series in &report.series {
            names.extend(Some(&series.solver).filter(|name| !names.contains(name)));
        }
        let value = |point: &Point| match measure {
            Measure::Time => Some(point.median()),
            Measure::Work => point.work.filter(|&work| work > 0).map(|work| work as f64),
        };
        let curve = |series: &Series| Curve {
            label: plain_text(&match (measure, &series.work_unit) {
                (Measure::Work, Some(unit)) => format!("{}: {unit}", series.solver),
                _ => series.solver.clone(),
            }),
            look: names.iter().position(|&name| *name == series.solver).unwrap_or(0),
            points: series
                .points
                .iter()
                .filter_map(|point| Some((point.n as f64, value(point)?)))
                .collect(),
        };
        let curves = report.of(task).map(curve).filter(|curve| !curve.points.is_empty()).collect();
        let what = if measure == Measure::Time { "time" } else { "work" };
        Self { title: format!("{task}: {what}"), measure, curves }
    }

    fn is_wide(&self) -> bool {
        self.extent(|point| point.0).end > LARGEST_LINEAR
    }

    fn close_up(&self) -> Self {
        let mut curves = self.curves.clone();
        curves.iter_mut().for_each(|curve| curve.points.retain(|point| point.0 <= CLOSE_UP));
        curves.retain(|curve| !curve.points.is_empty());
        Self { title: format!("{}, up to n = {CLOSE_UP}", self.title), curves, ..*self }
    }

    pub(crate) fn svg(&self) -> Result<Option<String>, PlotError> {
        let draw = || picture((WIDTH, self.height()), |area| self.draw(area));
        (!self.curves.is_empty()).then(draw).transpose()
    }

    fn legend_columns(&self) -> usize {
        let longest = self.curves.iter().map(|curve| curve.label.chars().count()).max();
        (52 / (longest.unwrap_or(0) + 5)).clamp(1, 3)
    }

    fn height(&self) -> u32 {
        CHART_HEIGHT + LEGEND_LINE * (1 + self.curves.len().div_ceil(self.legend_columns()) as u32)
    }

    fn extent(&self, of: fn(&(f64, f64)) -> f64) -> Range<f64> {
        let values = self.curves.iter().flat_map(|curve| &curve.points).map(of);
        values.clone().fold(f64::INFINITY, f64::min)..values.fold(0.0, f64::max)
    }

    fn draw(&self, area: &Area<'_>) -> Result<(), PlotError> {
        let (above, below) = area.split_vertically(CHART_HEIGHT);
        let sizes = self.extent(|point| point.0);
        if self.is_wide() {
            self.draw_curves(&above, (sizes.start.max(1.0) / 1.5..sizes.end * 1.5).log_scale())?;
        } else {
            self.draw_curves(&above, sizes.start - 0.5..sizes.end + 0.5)?;
        }
        let columns = self.legend_columns();
        for (index, curve) in self.curves.iter().enumerate() {
            let x = 24 + (index % columns * (WIDTH as usize - 30) / columns) as i32;
            let y = 12 + (index / columns) as i32 * LEGEND_LINE as i32;
            below.draw(&PathElement::new([(x, y), (x + 28, y)], curve.line())).map_err(failed)?;
            below.draw(&curve.mark((x + 14, y))).map_err(failed)?;
            let font = FONT.into_font().color(&INK);
            below.draw_text(&curve.label, &font, (x + 36, y - 6)).map_err(failed)?;
        }
        Ok(())
    }

    fn draw_curves<X>(&self, area: &Area<'_>, sizes: X) -> Result<(), PlotError>
    where
        X: AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
    {
        let label = if self.measure == Measure::Time { time_label } else { number_label };
        let values = self.extent(|point| point.1);
        // A little below the lowest tick, which rounding could otherwise drop.
        let decades = 0.999 * 10_f64.powf(values.start.log10().floor())
            ..10_f64.powf(values.end.log10().floor() + 1.0);
        let mut chart = ChartBuilder::on(area)
            .caption(&self.title, (FONT.0, 23).into_font().color(&INK))
            .margin(12)
            .x_label_area_size(42)
            .y_label_area_size(62)
            .build_cartesian_2d(sizes, decades.log_scale())
            .map_err(failed)?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(GRID)
            .axis_style(INK)
            .label_style(FONT.into_font().color(&INK))
            .x_desc("n")
            .y_labels(12)
            .x_label_formatter(&number_label)
            .y_label_formatter(&label)
            .draw()
            .map_err(failed)?;
        let is_wide = self.is_wide();
        for curve in &self.curves {
            let is_shown = |&(index, point): &(usize, &(f64, f64))| {
                !is_wide
                    || (point.0 as u64).is_power_of_two()
                    || point.0 > CLOSE_UP
                    || index + 1 == curve.points.len()
            };
            let points = curve.points.iter().enumerate().filter(is_shown).map(|(_, &point)| point);
            chart.draw_series(LineSeries::new(points.clone(), curve.line())).map_err(failed)?;
            chart.draw_series(points.map(|point| curve.mark(point))).map_err(failed)?;
        }
        Ok(())
    }
}

fn time_label(&seconds: &f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, name) =
        units.into_iter().find(|(size, _)| seconds > 0.99 * size).unwrap_or((1e-9, "ns"));
    format!("{} {name}", (seconds / size * 1000.0).round() / 1000.0)
}

/// A whole number, or a large power of ten. A tick between whole numbers gets no label.
fn number_label(&number: &f64) -> String {
    let exponent = number.log10().round();
    if exponent >= 4.0 && (number.log10() - exponent).abs() < 1e-6 {
        let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
        format!("10{}", exponent.to_string().bytes().filter_map(raised).collect::<String>())
    } else if (number - number.round()).abs() < 1e-6 {
        number.round().abs().to_string()
    } else {
        String::new()
    }
}
