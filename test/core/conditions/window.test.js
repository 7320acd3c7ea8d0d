import { describe } from 'vitest';
import { script } from '../../support/conditions/script.js';

describe('runs and dates', () => {
  script`
    load a.csv
      Month,Rate
      2026-07,1
      2026-08,9
      2026-09,1
      2026-10,9
      2026-11,2
    when "Rate" in 'a.csv' < 5 in 2 of 3 months
      met
      run 2026-09 2026-11
      answers 2026-09 2026-11
    when "Rate" in 'a.csv' < 5 in 3 of 5 months
      not-met
      run 2026-09 2026-11
    when "Rate" in 'a.csv' < 5 for 2 months except October 2026
      met
      means "Rate" in a.csv is below 5, in each of 2 months in a row, not counting October 2026
    when "Rate" in 'a.csv' is 2 by 2026-11-29
      not-met
      complete true
    when "Rate" in 'a.csv' is 5 by 2026-12-31
      not-met
      complete false
    when "Rate" in 'a.csv' is 9 on 2026-10-05
      met
      periods 2026-10
    when "Rate" in 'a.csv' is 2 on 2027-01-05
      not-met
      complete false
    when "Rate" in 'a.csv' is 9 on 2026-08-05
      unknown: Too few periods
    when "Rate" in 'a.csv' < 50 for 3 months by 2026-10-31
      unknown: Too few periods
    when after 2026-12-10
      not-met
    when "Rate" in 'none.csv' > 50 or after 2026-12-09 for 2 months
      met
      by 9 December 2026 has passed
    today 2027-09-01
    when "Rate" in 'a.csv' > 50
      unknown: too long ago
    when "Rate" in 'a.csv' > 50 by 2026-11-30
      not-met

    today 2026-12-10
    load a.csv
      Month,Rate
      2026-08,1
      2026-09,1
      2026-11,2
    when "Rate" in 'a.csv' < 5 for 2 months except 2026-10
      met
    when "Rate" in 'a.csv' < 5 in 2 of 3 months
      met
    when "Rate" in 'a.csv' < 5 on 2026-10-15
      unknown
    since 2026-08-01
    when "Rate" in 'a.csv' < 5 in 3 of 3 periods
      not-met
  `;
});

describe('what could have met it', () => {
  script`
    load a.csv
      Month,Rate,Clicks
      2026-09,9,5
      2026-10,--,5
      2026-11,9,5
    when "Rate" in 'a.csv' < 5
      unknown: leaves October 2026 open
    when "Rate" in 'a.csv' < 5 except 2026-10
      not-met
    when "Rate" in 'a.csv' < 5 for 2 months
      not-met
    when "Rate" in 'a.csv' > 5 for 3 months
      unknown: a.csv:3
    when "Rate" in 'a.csv' < 5 and "Clicks" > 30
      not-met

    load b/2026-09.csv
      Name,Clicks
      Old name,1
      Paused,9
    load b/2026-10.csv
      Name,Clicks
      New name,9
    load b/2026-11.csv
      Name,Clicks
      New name,9
      Paused,9
    when "Clicks" of "New name" in 'b/*.csv' < 5
      unknown: leaves September 2026 open
    when "Clicks" of "Paused" in 'b/*.csv' < 5
      not-met

    load c/2026-10-05_2026-11-01.csv
      Name,Clicks
      Brand,1
    load c/2026-11-05_2026-12-02.csv
      Name,Clicks
      Brand,1
    when "Clicks" of "Brand" in 'c/*.csv' < 5 for 2 periods
      unknown: there can be no run
  `;
});

describe('a review', () => {
  script`
    load a.csv
      Month,Cost
      2026-09,40
      2026-10,12
      2026-11,9
    answer 2026-11-20 2026-09
    when "Cost" in 'a.csv' < 100
      met
      run 2026-10 2026-11
    when sum of "Cost" in 'a.csv' so far > 30
      not-met
      values 12 21
    answer 2026-12-03 2026-11-01
    when "Cost" in 'a.csv' < 10
      not-met
    answer 2026-12-05 after-2026-11-30
    when after 2026-11-30
      not-met
    when after 2026-11-30 or after 2026-12-07
      met
    when ("Cost" in 'a.csv' > 99 or after 2026-11-30) and after 2026-12-07
      met
  `;
});
